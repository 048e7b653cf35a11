<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The plugin finds the hexes that the rules name by this. -->
  <property id="site" values="albany fort-edward fort-levis fort-stanwix fort-william-henry landing montreal oswego quebec
                              st-johns three-rivers ticonderoga western-exit"/>
  <property id="name-y" holds="integer"/>
  <property id="placed-by" name="Placed by" values="the-variant us"/>
  <!-- Rules 4, 5 and 9. The French score for razing a prized fort, and the British pay for not building a wanted one. -->
  <group holds="flag">
    <property id="permanent-fort"/> <property id="prized-fort"/> <property id="fort-wanted"/> <property id="can-be-cut-off"/>
  </group>
  <property id="french-built" name="Built by the French" holds="flag" changeable="yes"/>
  <property id="fort-built" name="The British have built a fort here" holds="flag" changeable="yes"/>
  <property id="fort-razed" name="Its destruction has been scored" holds="flag" changeable="yes"/>

  <type id="hex" width="100" height="100">
    <layer shape="outline" stroke="#55705f3c" stroke-width="1"/>
    <layer when="zoom=near" text="{id}" y="-41" width="56" height="14" size="12" colour="#806f50"/>
  </type>
  <type id="site" extends="hex" name-y="88">
    <layer when="placed-by=the-variant" shape="outline" fill="#50d9a520" stroke="#33281c" stroke-width="3"/>
    <layer when="placed-by=us" shape="outline" fill="#50ffffff" stroke="#33281c" stroke-width="3" dash="2"/>
    <layer shape="ellipse" width="14" height="14" fill="#33281c"/>
    <layer text="{name}" y="{name-y}" width="300" height="34" font="Linux Libertine O" size="31" bold="yes" colour="#261d12"
           halo="#efe6c6"/>
  </type>
  <type id="tray" width="250" height="250">
    <layer shape="rect" radius="6" fill="#f7efd8" stroke="#33281c" stroke-width="2"/>
    <layer text="{name}" y="106" width="238" height="34" font="Linux Libertine O" size="31" bold="yes" colour="#33281c"/>
  </type>

  <board id="map" name="the sketch map" width="2870" height="1530" colour="#d9cda8" image="art/map.svg">
    <!-- The letters of 1776 rise towards Canada, and its numbers towards the sea. -->
    <hex-grid columns="32" rows="11" spacing="100" x="90" y="130" type="hex"
              column-style="repeated-letters" first-column="50" row-style="plain" first-row="25" slant="rising">
      <group type="site" placed-by="the-variant">
        <cell at="ZZ26" name="Western exit" site="western-exit"/>
        <cell at="GGG36" name="Fort William Henry" site="fort-william-henry" name-y="-76" prized-fort="yes" fort-wanted="yes"/>
        <cell at="HHH38" name="Fort Edward" site="fort-edward" prized-fort="yes" fort-built="yes"/>
        <cell at="KKK32" name="Fort Levis" site="fort-levis"/>
        <cell at="AAAA45" site="landing"/>
      </group>
      <group type="site" placed-by="us">
        <cell at="CCC29" name="Oswego" site="oswego" prized-fort="yes" fort-wanted="yes"/>
        <cell at="DDD32" name="Fort Stanwix" site="fort-stanwix" prized-fort="yes" fort-built="yes"/>
        <cell at="EEE37" name="Albany" site="albany" can-be-cut-off="yes"/>
        <cell at="JJJ38" name="Ticonderoga" site="ticonderoga" permanent-fort="yes"/>
        <cell at="QQQ37" name="Montreal" site="montreal" can-be-cut-off="yes"/>
        <cell at="QQQ39" name="St Johns" site="st-johns" permanent-fort="yes"/>
        <cell at="UUU40" name="Three Rivers" site="three-rivers"/>
        <cell at="YYY43" name="Quebec" site="quebec" permanent-fort="yes"/>
      </group>
    </hex-grid>
    <group type="tray" y="1392">
      <pool id="may" x="140"/>
      <pool id="june" x="400"/>
      <pool id="july" x="660"/>
      <pool id="august" x="920"/>
      <pool id="september" x="1180"/>
      <pool id="october" x="1440"/>
      <pool id="november" x="1700"/>
      <pool id="held-back" x="2090"/>
      <pool id="gone-west" x="2410"/>
      <pool id="out-of-play" x="2730"/>
    </group>
  </board>
</part>
