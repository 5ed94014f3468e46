<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/miles_and_masts/MilesAndMasts">
    <file>blank-theme.gresource</file>
    <file>style.css</file>
    <file>help/help.css</file>
    <file>interstate/interstate.css</file>
    <file>pirates/pirates.css</file>
    <file>app/mm-review-bar.ui</file>
    <file>app/mm-window.ui</file>
    <file alias="art/icon.svg">icons/hicolor/scalable/apps/io.github.miles_and_masts.MilesAndMasts.svg</file>
  </gresource>
</gresources>
