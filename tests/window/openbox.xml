<?xml version="1.0" encoding="UTF-8"?>
<!-- By default Openbox grabs each click and replays it later, which a test cannot wait for. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard>
    <keybind key="W-F12"><action name="Raise"/></keybind>
  </keyboard>
  <mouse>
    <context name="Root">
      <mousebind button="Middle" action="Press"><action name="Raise"/></mousebind>
    </context>
  </mouse>
</openbox_config>
