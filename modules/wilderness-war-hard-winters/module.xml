<?xml version="1.0" encoding="UTF-8"?>
<!-- The example of a variant: it states only what differs from the module that it extends. -->
<module format="1" id="wilderness-war-hard-winters" name="Wilderness War: Hard Winters" version="1" extends="wilderness-war">
  <description>
    Wilderness War with a house rule of our own, untested for balance: a fort or a stockade shelters three units through
    the winter, not four.
  </description>

  <chart id="limits">
    <row head="winter-shelter">3</row>
  </chart>
  <rule number="11.1">
    When the year's last Action Phase is over, Drilled Troops are safe in their side's original cultivated spaces and in
    their own fortress. At their own fort or stockade they are safe if the stack has no more than three units, counting
    Auxiliaries but not leaders. Everywhere else they suffer, and so do besieged ones wherever they are.
  </rule>

  <drop scenario="tournament"/>
</module>
