<?xml version="1.0" encoding="UTF-8"?>
<!-- The rules of Mill Ford, numbered as its refusals cite them. -->
<part>
  <rule number="1" name="Turns">
    In every round Red takes a turn and then Blue. On your turn you may act with as many of your own units on
    the board as you like, one after another. No unit acts twice in a turn.
  </rule>
  <rule number="2" name="Movement">
    A unit moves to one adjacent hex at a time, with 3 points to spend for foot and 5 for horse. Entering a
    field or the mill costs 1 point, and a wood or a ford 2; a unit without enough points left cannot enter.
    River hexes are closed to all units, and so is any hex that already holds one, friend or enemy.
  </rule>
  <rule number="3" name="Attacks">
    After moving, or without moving, a unit may attack a single enemy next to it, which ends its action. Roll
    a die, add the attacker's strength, and subtract the defender's strength and 1 more if he is in a wood or
    the mill. On 3 or less he holds, on 4 or 5 he retreats, and on 6 or more he takes a loss and then retreats
    (4).
  </rule>
  <rule number="4" name="Retreats and losses">
    A retreating unit goes to an adjacent hex of its owner's choice, which must be empty and not river. If
    there is no such hex it stays where it is and takes a loss, on top of any from the attack. A unit's first
    loss leaves it worn, and its second removes it from the board.
  </rule>
  <rule number="5" name="Victory">
    Red wins if one of his units is in the mill when a round ends, that is, after Blue's turn. If that has not
    happened by the end of the scenario's last round, the sixth in The Crossing, Blue wins.
  </rule>
</part>
