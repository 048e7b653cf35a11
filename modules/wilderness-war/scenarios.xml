<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property id="last-year" holds="integer"/>
  <!-- 13.12, 13.13: the lead that each side needs at the end of the last year. -->
  <property id="french-lead" holds="integer"/>
  <property id="british-lead" holds="integer"/>
  <!-- 13.12: holding this many objectives, and their own fortresses, wins the last year for the British. -->
  <property id="objectives" holds="integer"/>

  <group last-year="1759" french-lead="1" british-lead="1" objectives="2">
    <scenario id="annus-mirabilis" name="Annus Mirabilis" setup="1757">
      <description>1757 to 1759. The French begin ahead, and the British have three years to turn the war.</description>
    </scenario>
    <scenario id="early-war" name="Early War Campaign" setup="1755">
      <description>1755 to 1759, from Braddock's march to the year of Québec.</description>
    </scenario>
  </group>

  <group last-year="1762" french-lead="1" british-lead="5">
    <scenario id="late-war" name="Late War Campaign" setup="1757">
      <description>1757 to 1762. The British have more time, and must win by more.</description>
    </scenario>
    <scenario id="full-campaign" name="Full Campaign" setup="1755">
      <description>The whole war, 1755 to 1762.</description>
    </scenario>
  </group>

  <scenario id="tournament" setup="1757" options="bidding draws-to-french"
            last-year="1759" french-lead="1" british-lead="1" objectives="2">
    <description>Annus Mirabilis, with sealed bids for sides and a draw counting for the French.</description>
  </scenario>
</part>
