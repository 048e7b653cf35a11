<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sandtable.Sandtable</id>
  <name>Sandtable</name>
  <summary>Board wargames with the rules kept for you</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Sandtable contributors</developer_name>
  <description>
    <p>
      Sandtable is a table for board wargames. It enforces a game's rules and runs its battles, and the players can
      still move any counter by hand, with the log as witness.
    </p>
    <ul>
      <li>Wilderness War, with a computer opponent, and Diplomacy</li>
      <li>Play at one screen, over a network or by turn files</li>
      <li>Any other game from scans of its map and counters, or from its VASSAL module</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.sandtable.Sandtable.desktop</launchable>
  <provides>
    <binary>sandtable</binary>
    <mediatype>application/x-sandtable-game</mediatype>
    <mediatype>application/x-sandtable-turn</mediatype>
    <mediatype>application/x-sandtable-module</mediatype>
    <mediatype>application/x-vassal-module</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
