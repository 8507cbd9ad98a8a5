package dev.tilework.coach.network;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LargeTilesTest {
    @Test
    void aLegCountsTheLargeTilesIn512s() {
        assertThat(LargeTiles.leg(0x8871L)).isZero();
        assertThat(LargeTiles.leg(0xB99_8L)).isEqualTo(6);
        assertThat(LargeTiles.leg(0xF000_0000_0000_0009L)).isEqualTo(65);
    }

    @Test
    void boardsThatDifferOnlyInTheirLargeTilesValuesLookAlike() {
        assertThat(closed(0xECA8_0021L)).isEqualTo(closed(0xBA98_0021L)).isEqualTo(0xBA98_0021L);
    }

    @Test
    void aGapThatAMergeWillFillStaysOpen() {
        assertThat(closed(0xE991L)).isEqualTo(0xB991L);
    }

    @Test
    void theMostCrowdedLegLastsUntilItsTwo512sHaveMet() {
        assertThat(LargeTiles.leg(0xEDCB_A991L)).isEqualTo(63);
        assertThat(LargeTiles.leg(0xEDCB_AA01L)).isEqualTo(64);
    }

    @Test
    void aSeventhLargeTileIsMadeUpForByHalvingThemAll() {
        assertThat(closed(0xFEDC_BA91L)).isEqualTo(0xEDCB_A981L);
    }

    private static long closed(long board) {
        return LargeTiles.asShown(board, LargeTiles.leg(board));
    }
}
