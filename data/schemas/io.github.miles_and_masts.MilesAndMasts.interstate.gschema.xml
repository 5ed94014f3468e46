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
    <key name="two-people" type="b">
      <default>false</default>
      <summary>Two People</summary>
    </key>
    <key name="red-name" type="s">
      <default>''</default>
      <summary>Red Car’s Driver</summary>
    </key>
    <key name="blue-name" type="s">
      <default>''</default>
      <summary>Blue Car’s Driver</summary>
    </key>
    <key name="prose" type="b">
      <default>true</default>
      <summary>Prose</summary>
    </key>
    <key name="sort" type="b">
      <default>false</default>
      <summary>Sort the Hand</summary>
    </key>
  </schema>
</schemalist>
