<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable-game">
    <comment>Sandtable game</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.sandtable.Sandtable"/>
    <glob pattern="*.sandtable"/>
  </mime-type>
  <mime-type type="application/x-sandtable-turn">
    <comment>Sandtable turn</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.sandtable.Sandtable"/>
    <glob pattern="*.sandturn"/>
  </mime-type>
  <mime-type type="application/x-sandtable-module">
    <comment>Sandtable module</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.sandtable.Sandtable"/>
    <glob pattern="*.sandmod"/>
  </mime-type>
  <mime-type type="application/x-vassal-module">
    <comment>VASSAL module</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.vmod"/>
  </mime-type>
  <mime-type type="application/x-vassal-save">
    <comment>VASSAL saved game</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.vsav"/>
  </mime-type>
  <mime-type type="application/x-vassal-log">
    <comment>VASSAL log</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.vlog"/>
  </mime-type>
</mime-info>
