<?xml version="1.0" encoding="UTF-8"?>
<!-- What the rules plugin reads. The manual's page on Diplomacy says what each means. -->
<part>
  <!-- Of a seat -->
  <property id="power" holds="flag" shown-as="side"/>
  <property id="adjective"/>
  <property id="landlocked" holds="flag"/>

  <!-- Of the board, a place or a link -->
  <property id="centres-to-win" holds="integer"/>
  <property id="terrain" values="land sea off-board"/>
  <property id="centre" holds="flag"/>
  <property id="home" holds="seat"/>
  <property id="short" shown-as="alias"/>
  <property id="also" shown-as="alias"/>
  <property id="coast-of" holds="place"/>
  <property id="coast"/>
  <property id="port-for" holds="seat"/>
  <property id="sold-to" holds="seat"/>
  <property id="sold-in" holds="integer"/>
  <property id="crossed-by" values="army fleet both"/>

  <!-- Of a type of piece, or an option -->
  <property id="arm" values="army fleet"/>
  <property id="claims" holds="flag" shown-as="claim"/>
  <property id="garrison-of" holds="place"/>
  <property id="leaves-out" holds="seat"/>

  <!-- Set in play -->
  <property id="attacked-from" holds="place" changeable="yes"/>
  <property id="orders"/>
  <property id="ready" holds="flag"/>
  <property id="unplayed" holds="flag"/>
  <property id="results"/>
</part>
