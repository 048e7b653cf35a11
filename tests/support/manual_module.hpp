#pragma once

#include <string>

namespace sandtable::test {

/// A game with no plugin, and some of everything that a manual table has.
inline std::string manualModuleXml() {
    return R"(<module format="1" id="manual" name="Manual">
      <seat id="north" colour="#a8322a"/> <seat id="south" colour="#2c5aa0"/>
      <property id="attack" holds="integer" shown-as="rating"/>
      <property id="men" holds="integer" changeable="yes" divisible="yes"/>
      <property id="ducats" holds="integer" denominations="1 3 4"/>
      <type id="hex" width="100" height="100"><layer shape="outline" stroke="#8c7d5c"/><layer text="{id}" y="-40"/></type>
      <type id="plain" width="62" height="62"><layer shape="rect" fill="{owner-colour}" stroke="black"/></type>
      <type id="unit" extends="plain" faces="fresh worn" pool="box" back="plain">
        <layer text="{name}" y="-12" size="16" colour="white"/> <layer text="{attack} {face}" y="12" size="15" colour="white"/>
      </type>
      <type id="infantry" extends="plain" men="1" addable="yes"><layer text="{men}" size="30" colour="white"/></type>
      <type id="coin" ducats="1" addable="yes"><layer shape="ellipse" fill="#d9a520"/><layer text="{ducats}" size="30"/></type>
      <type id="card-back" width="70" height="100"><layer shape="rect" fill="#2f5d3a"/></type>
      <type id="card" width="70" height="100" back="card-back" pool="deck"><layer shape="rect" fill="white" stroke="black"/><layer text="{name}" size="18"/></type>
      <board id="map" width="1000" height="700" free-surface="yes" unit="miles" unit-length="20">
        <hex-grid columns="8" rows="6" spacing="100" x="70" y="70" type="hex"/>
      </board>
      <board id="north-sea" width="400" height="300">
        <area id="bight" x="100" y="150" points="0,0 200,0 200,300 0,300"/> <area id="dogger" x="300" y="150" points="200,0 400,0 400,300 200,300"/>
        <link from="bight" to="dogger"/>
      </board>
      <pool id="box"/> <pool id="discard"/> <deck id="deck" shuffled="yes"/> <cup id="cup"/>
      <hand id="north-hand" owner="north"/> <hand id="south-hand" owner="south"/>
      <group type="unit" owner="north"><piece id="guard" attack="4"/><piece id="scout" attack="1"/></group>
      <group type="unit" owner="south"><piece id="levy" attack="2"/><piece id="raider" attack="3"/></group>
      <group type="card"><piece id="ace"/><piece id="king"/><piece id="queen"/><piece id="jack"/><piece id="ten"/></group>
      <track id="turn" least="1" most="2"/> <track id="plan" least="0" seen-by="north" minor="yes"/>
      <track id="phase" values="move fight" advances="yes" carries="turn" clears-moved="yes"/>
      <dice id="pair" name="two dice" count="2"/> <dice id="omen" faces="sun sun storm"/> <dice id="d10" faces="0 1 2 3 4 5 6 7 8 9"/>
      <chart id="combat" columns="1:1 2:1" dice="pair">
        <row head="2-5">AE AR</row> <row head="6-9">AR DR</row> <row head="10+">DR ?</row>
      </chart>
      <scenario id="skirmish">
        <place pieces="guard" at="0202"/> <place pieces="scout" at="0203"/> <place pieces="levy" at="0705"/> <place pieces="raider" at="cup"/>
        <create type="infantry" owner="north" men="13" at="0105"/> <create type="coin" ducats="4" at="map@850,100"/>
      </scenario>
    </module>)";
}

} // namespace sandtable::test
