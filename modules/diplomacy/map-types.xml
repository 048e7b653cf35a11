<?xml version="1.0" encoding="UTF-8"?>
<!-- What provinces and links can be, and how they are drawn. -->
<part>
  <!-- The colour of the country that a province starts in. -->
  <property id="wash"/>
  <!-- The letters on a named coast. -->
  <property id="tag"/>
  <!-- Measured from where a unit stands. packaging/engraving works them out, and repeats the sizes of text below. -->
  <group holds="integer">
    <property id="short-x"/> <property id="short-y"/>
    <property id="name-x"/> <property id="name-y"/> <property id="name-width"/>
    <!-- The symbol of a supply centre, level with each label. -->
    <property id="short-dot-x"/> <property id="name-dot-x"/>
    <!-- The waterway by which fleets pass through a province. -->
    <property id="canal-x"/> <property id="canal-y"/> <property id="canal-width"/> <property id="canal-angle"/>
  </group>

  <group short-x="0" short-y="35" name-x="0" name-y="35" name-width="130">
    <type id="land" terrain="land" short-dot-x="-36" name-dot-x="-60">
      <group shape="outline">
        <!-- Colours go on whiter paper, or the blues would turn grey. -->
        <layer fill="#fffdf6"/>
        <layer when="wash= claim-colour=" fill="#f4ecd4"/>
        <layer when="wash=* claim-colour=" fill="{wash}" opacity="16"/>
        <layer when="claim-colour=*" fill="{claim-colour}" opacity="40"/>
        <layer stroke="#6b573a" stroke-width="2" opacity="75"/>
      </group>
      <layer when="canal-x=*" image="art/canal.svg" x="{canal-x}" y="{canal-y}" width="{canal-width}" height="8"
             angle="{canal-angle}"/>
      <group x="{short-dot-x}" y="{short-y}" width="20" height="20">
        <layer when="zoom=far centre=yes home=" image="art/centre.svg"/>
        <layer when="zoom=far centre=yes home=*" image="art/home-centre.svg"/>
      </group>
      <group x="{name-dot-x}" y="{name-y}" width="18" height="18">
        <layer when="zoom=near centre=yes home=" image="art/centre.svg"/>
        <layer when="zoom=near centre=yes home=*" image="art/home-centre.svg"/>
      </group>
      <group font="Linux Libertine O" bold="yes" colour="#241b12">
        <layer when="zoom=far" text="{short}" x="{short-x}" y="{short-y}" width="90" height="30" size="23"/>
        <layer when="zoom=near" text="{name}" x="{name-x}" y="{name-y}" width="{name-width}" height="60" size="16"
               wrap="yes" halo="#38f4ecd4"/>
      </group>
    </type>

    <!-- No fill, so that the islands of the scenery show. -->
    <type id="sea" terrain="sea">
      <layer shape="outline" stroke="#4f7c86" stroke-width="2" opacity="55"/>
      <group font="Linux Libertine O" italic="yes" colour="#123844">
        <layer when="zoom=far" text="{short}" x="{short-x}" y="{short-y}" width="90" height="30" size="23"/>
        <layer when="zoom=near" text="{name}" x="{name-x}" y="{name-y}" width="{name-width}" height="60" size="16"
               wrap="yes" halo="#50c8ded8"/>
      </group>
    </type>

    <type id="off-board" terrain="off-board">
      <layer shape="outline" fill="#262f6684" stroke="#35606b" stroke-width="3"/>
      <group font="Linux Libertine O" italic="yes" colour="#1d4753" x="{name-x}">
        <layer text="{name}" y="{name-y}" width="{name-width}" height="70" size="24" bold="yes" wrap="yes"/>
        <layer text="off the board" y="75" width="130" height="24" size="19"/>
      </group>
    </type>
  </group>

  <type id="named-coast" width="32" height="24">
    <layer shape="rect" width="30" height="20" radius="10" fill="#e6f0ea" stroke="#35606b"/>
    <layer text="{tag}" y="-2" font="Linux Libertine O" size="19" bold="yes" italic="yes" colour="#1d4753"/>
  </type>

  <!-- The borders show the links, so these draw nothing. -->
  <type id="march" crossed-by="army"/>
  <type id="sail" crossed-by="fleet"/>
  <type id="shore" crossed-by="both"/>
</part>
