<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="miles-and-masts">
  <schema id="io.github.miles_and_masts.MilesAndMasts.interstate" path="/io/github/miles_and_masts/MilesAndMasts/interstate/">
    <key name="level" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="hard"/>
        <choice value="expert"/>
      </choices>
      <default>'hard'</default>
      <summary>Opponent</summary>
    </key>
    <key name="exact" type="s">
      <choices>
        <choice value="off"/>
        <choice value="on"/>
      </choices>
      <default>'off'</default>
      <summary>Exact Finish</summary>
    </key>
    <key name="play-out" type="s">
      <choices>
        <choice value="off"/>
        <choice value="on"/>
      </choices>
      <default>'off'</default>
      <summary>Play Out the Hands</summary>
    </key>
  </schema>
</schemalist>
