package dev.tilework.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * How a language writes numbers. Its file says so, as Java's locale data is slow to load.
 *
 * @param groupSizes from the right; the last one repeats
 * @param groupFrom the fewest digits that are grouped at all
 */
record Numerals(String group, List<Integer> groupSizes, int groupFrom, String decimalMark) {
    static Numerals of(Map<String, String> file) {
        List<Integer> sizes = new ArrayList<>();
        for (String size : file.getOrDefault("locale.groupSizes", "3").split(",", -1)) {
            sizes.add(Math.max(1, Integer.parseInt(size.strip())));
        }
        return new Numerals(
                file.getOrDefault("locale.group", ","),
                sizes,
                Integer.parseInt(file.getOrDefault("locale.groupFrom", "4").strip()),
                file.getOrDefault("locale.decimal", "."));
    }

    String whole(long number) {
        StringBuilder text = new StringBuilder(Long.toString(number));
        int sign = number < 0 ? 1 : 0;
        if (text.length() - sign >= groupFrom) {
            int at = text.length() - groupSizes.get(0);
            for (int groups = 1; at > sign; groups++) {
                text.insert(at, group);
                at -= groupSizes.get(Math.min(groups, groupSizes.size() - 1));
            }
        }
        return text.toString();
    }

    String decimal(double number, int places) {
        long unit = (long) Math.pow(10, places);
        long units = Math.round(Math.abs(number) * unit);
        String whole = (number < 0 && units > 0 ? "-" : "") + whole(units / unit);
        return places == 0
                ? whole
                : whole + decimalMark + Long.toString(unit + units % unit).substring(1);
    }
}
