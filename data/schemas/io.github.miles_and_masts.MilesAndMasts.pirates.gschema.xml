<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="miles-and-masts">
  <enum id="io.github.miles_and_masts.MilesAndMasts.pirates.ShotSpeed">
    <value nick="slow" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="fast" value="2"/>
  </enum>
  <schema id="io.github.miles_and_masts.MilesAndMasts.pirates" path="/io/github/miles_and_masts/MilesAndMasts/pirates/">
    <key name="level" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="hard"/>
        <choice value="veteran"/>
        <choice value="expert"/>
      </choices>
      <default>'hard'</default>
      <summary>Computer Difficulty</summary>
    </key>
    <key name="size" type="s">
      <choices>
        <choice value="13"/>
        <choice value="15"/>
        <choice value="19"/>
      </choices>
      <default>'15'</default>
      <summary>Chart Size</summary>
    </key>
    <key name="odds" type="s">
      <choices>
        <choice value="never"/>
        <choice value="seldom"/>
        <choice value="occasionally"/>
        <choice value="frequently"/>
      </choices>
      <default>'occasionally'</default>
      <summary>Waves, Whales and Vortexes</summary>
    </key>
    <key name="hints" type="s">
      <choices>
        <choice value="off"/>
        <choice value="on"/>
      </choices>
      <default>'on'</default>
      <summary>Treasure Map Hints</summary>
    </key>
    <key name="cannonball-speed" enum="io.github.miles_and_masts.MilesAndMasts.pirates.ShotSpeed">
      <default>'medium'</default>
      <summary>Cannonball Speed</summary>
    </key>
    <!-- For each pirate: human, off, computer (at the default level), or a level. -->
    <key name="players" type="as">
      <default>['human', 'computer', 'computer', 'computer', 'off', 'off']</default>
      <summary>Player Setup</summary>
    </key>
  </schema>
</schemalist>
