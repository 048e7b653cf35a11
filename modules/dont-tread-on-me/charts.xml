<?xml version="1.0" encoding="UTF-8"?>
<part>
  <track id="turn" least="1" most="16"/>
  <track id="phase" values="first-battle second-battle rebel-campaigns" clears-moved="yes"/>
  <track id="fleet-base" name="French Fleet's base" values="unknown boston caribbean"/>
  <track id="vermont" values="neutral pro-british pro-rebel"/>
  <group least="0" most="99">
    <track id="loyalist-militia"/>
    <track id="rebel-militia"/>
  </group>
  <!-- The printed range is not known, so this one is generous. -->
  <group section="Loyalty" minor="yes" values="unknown 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20">
    <track id="new-england-loyalty" name="New England"/>
    <track id="new-york-loyalty" name="New York"/>
    <track id="pennsylvania-loyalty" name="Pennsylvania"/>
    <track id="virginia-loyalty" name="Virginia"/>
    <track id="carolina-loyalty" name="Carolina"/>
  </group>

  <dice id="die" name="a die"/>

  <chart id="figures" name="Battle figures" columns="figure">
    <row head="first-turn-of-the-french">7</row>
    <row head="they-come-from-boston-on">4</row>
    <row head="they-come-from-the-caribbean-on">5</row>
    <row head="fleet-shadowed">-1</row>
    <row head="militia-with-indians-or-hessians">-1</row>
    <row head="militia-in-a-stronghold">1</row>
    <row head="militia-with-vermont-british">1</row>
    <row head="rebel-shift-for-congress">1</row>
    <row head="rebel-shift-for-jefferson">-1</row>
    <row head="rebel-shift-for-vermont">1</row>
    <row head="odds-of-a-counterattack">100</row>
  </chart>

  <!-- A "?" is known only to the printed game. -->
  <chart id="combat" name="Combat Results Table" columns="50% 100% 150% 200% 300% 400%" printed="yes">
    <description>By die and odds. A cell is AE, DE, AR, DR, AR-P, DR-P, CA or EX (rule 8).</description>
    <row head="1">? ? CA ? ? ?</row>
    <row head="2">? ? CA ? ? ?</row>
    <row head="3">? ? CA ? ? ?</row>
    <row head="4">? ? ? ? ? ?</row>
    <row head="5">? ? DR-P ? ? ?</row>
    <row head="6">? ? ? ? ? ?</row>
  </chart>
  <chart id="militia" name="Militia Table" columns="1 2 3 4 5 6" printed="yes">
    <description>
      A row for each Loyalty Level, and a column for each modified roll. A heading may be a range: 2-4, 6+, or 1- for 1 or
      less. A cell is the Loyalist and the Rebel militia, as in 1/2 (rule 3).
    </description>
    <row head="7">? ? ? 1/2 ? ?</row>
  </chart>
  <chart id="counties" columns="terrain stronghold blue-die order" printed="yes">
    <description>
      Terrain is wilderness, farm, town or fort. A British flag and a blue die are yes or no. The order is the County's
      place among those of its State, from 1, or last.
    </description>
    <row head="quebec">? ? ? 1</row>
    <row head="new-england-1-2">? ? ? 1</row>
    <row head="new-england-a">? ? ? ?</row>
    <row head="new-england-b">? ? ? ?</row>
    <row head="new-england-c">? ? ? ?</row>
    <row head="frontier">? yes ? ?</row>
    <row head="hudson-valley">? yes ? ?</row>
    <row head="new-york-a">? ? ? ?</row>
    <row head="new-york-b">? ? ? ?</row>
    <row head="pennsylvania-a">? ? ? ?</row>
    <row head="quaker-country">? ? ? ?</row>
    <row head="pennsylvania-b">? ? ? ?</row>
    <row head="pennsylvania-c">? ? ? ?</row>
    <row head="piedmont">town ? ? ?</row>
    <row head="tidewater">wilderness ? ? ?</row>
    <row head="southside">farm ? ? ?</row>
    <row head="hampton-roads">fort no yes ?</row>
    <row head="carolina-a">? ? ? ?</row>
    <row head="carolina-b">? ? ? ?</row>
    <row head="carolina-c">? ? ? ?</row>
    <row head="carolina-6">? ? ? last</row>
  </chart>
  <chart id="counters" name="Counters' values" columns="wilderness farm town-or-fort" printed="yes">
    <description>For a counter that shows a question mark. To give one counter values of its own, right-click it.</description>
    <row head="french-army">? ? 8</row>
    <row head="h-lee">? ? ?</row>
    <row head="indians">? ? ?</row>
  </chart>
</part>
