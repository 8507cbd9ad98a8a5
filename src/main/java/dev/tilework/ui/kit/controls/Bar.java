package dev.tilework.ui.kit.controls;

/**
 * One line of a bar chart.
 *
 * @param share how much of the track is filled, from 0 to 1
 * @param styleClass gives the bar its colour
 */
public record Bar(String name, double share, String figure, String styleClass) {}
