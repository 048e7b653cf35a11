<?xml version="1.0" encoding="UTF-8"?>
<!-- The variant's thirteen special rules, in our words. A sentence after "Our ruling" settles what it leaves open. -->
<part>
  <rule number="6.1" name="The Union's start">
    The United States begins with five centres and four units. Our ruling: it cannot build the fifth before the first
    winter.
  </rule>
  <rule number="6.2" name="Boston and California">
    The United States owns Boston and California, but cannot build in them.
  </rule>
  <rule number="6.3" name="New York City">
    New York City is a home centre of the United States, but begins with no owner. It must be taken before it can be
    built in.
  </rule>
  <rule number="6.4" name="Centres that are nobody's home">
    Spokane, Kansas, New Orleans and Florida begin with no owner, and are like any other neutral centre.
  </rule>
  <rule number="6.5" name="A port for the Native Federation">
    The Native Federation builds no fleets, except in whichever of Boston and California it takes first, where it can
    build nothing else. Our ruling: taking means owning after an autumn. If it takes both together, it chooses one that
    winter, or else has the first in the alphabet. The right stays with that centre, and can be used only while the
    Federation owns it.
  </rule>
  <rule number="6.6" name="Neutral units">
    A neutral unit holds, can be supported, and must be dislodged before its centre can be taken. Our ruling: it never
    takes a centre from a power.
  </rule>
  <rule number="6.7" name="The Russian army">
    When the Russian army in Alaska is dislodged, it retreats to an open supply centre if it legally can, and otherwise
    leaves the board. Our ruling: open means empty, and of several it takes the first in the alphabet.
  </rule>
  <rule number="6.8" name="The Alaska purchase">
    If no power has taken Alaska by the winter of 1867, the United States buys it, and can build there. If the United
    States has no centre left, Alaska stays Russian. Our ruling: the Russian army goes home before that winter's builds.
  </rule>
  <rule number="6.9" name="No canal">
    Fleets pass between the oceans only by Cape Horn. Our ruling: Panama has two coasts.
  </rule>
  <rule number="6.10" name="Off the board">
    The Atlantic Ocean, the Pacific Ocean and Cape Horn each hold any number of fleets, of any powers, and nothing stops
    a fleet from entering. Our ruling: a fleet may retreat there too, unless its attacker came from there.
  </rule>
  <rule number="6.11" name="No fighting off the board">
    Fleets off the board neither give nor take support there, and do not fight. Our ruling: a move back onto the board
    is an ordinary move, and if it fails the fleet stays where it was.
  </rule>
  <rule number="6.12" name="Coming back">A fleet that is coming back onto the board can be supported.</rule>
  <rule number="6.13" name="Convoys round the Horn">
    Fleets at Cape Horn can convoy. Our ruling: so can those in the two oceans, which are all that it borders.
  </rule>
</part>
