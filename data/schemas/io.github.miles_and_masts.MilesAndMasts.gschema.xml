<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="miles-and-masts">
  <enum id="io.github.miles_and_masts.MilesAndMasts.Speed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="instant" value="3"/>
  </enum>
  <schema id="io.github.miles_and_masts.MilesAndMasts" path="/io/github/miles_and_masts/MilesAndMasts/">
    <key name="sound" type="b">
      <default>true</default>
      <summary>Sound</summary>
    </key>
    <key name="speed" enum="io.github.miles_and_masts.MilesAndMasts.Speed">
      <default>'normal'</default>
      <summary>Animation Speed</summary>
    </key>
    <key name="tips" type="b">
      <default>true</default>
      <summary>Tips</summary>
    </key>
    <key name="tips-seen" type="as">
      <default>[]</default>
      <summary>The tips that have been shown</summary>
    </key>
    <key name="window-width" type="i">
      <default>1080</default>
      <summary>The window’s width</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>The window’s height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
