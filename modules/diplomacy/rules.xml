<?xml version="1.0" encoding="UTF-8"?>
<!-- Our own wording and numbering. Where rulebooks differ, this is the choice of the Diplomacy Adjudicator Test Cases,
     version 3.0, by Lucas B. Kruijswijk. -->
<part>
  <rule number="1.1" name="The year">
    A year has spring moves and retreats, autumn moves and retreats, and winter adjustments. In each phase the powers
    write orders in secret, and may change them until the last power is ready. A phase in which nobody has a choice is
    passed over.
  </rule>
  <rule number="1.2" name="Units">
    Armies stand on land, and fleets at sea or on a coast. All are equally strong, and a province holds one. In a
    province with two coasts a fleet is on one of them, which limits where it can go and what it can support.
  </rule>
  <rule number="1.3" name="Supply centres">
    After the autumn retreats, a centre with a power's unit in it becomes that power's. An empty centre keeps its owner.
  </rule>
  <rule number="1.4" name="Winning">
    A power that then owns more than half of the centres wins. After the autumn of the last year, the power with the
    most wins, and a tie is a draw. The powers that are still in play may agree on a result at any time.
  </rule>
  <rule number="1.5" name="Unplayed powers">
    The units of a power with no player hold, and can be supported. They are disbanded when dislodged. It builds
    nothing, and its removals are made for it.
  </rule>

  <rule number="2.1" name="Orders">
    A power gives one order to each of its own units. A unit with no legal order holds. A later order replaces an
    earlier one, but two different orders that are handed in together are both refused.
  </rule>
  <rule number="2.2" name="Moving">
    A unit moves to a province that it borders: an army over land, a fleet by sea or along a shore. An army may also
    be ordered to any other coastal province to which the fleets now at sea, whoever owns them, form a chain.
  </rule>
  <rule number="2.3" name="Coasts">
    A fleet's move must name the coast if it could reach two, and cannot name one that it cannot reach. A support may
    name the coast of the move that it helps, and then helps no other.
  </rule>
  <rule number="2.4" name="Supporting">
    A unit can support another to hold in, or to move to, a province that it could itself enter without a convoy. It
    cannot support a move whose only convoy would need it. Support to hold helps any unit that is not ordered to move.
    Support to move helps only that very move. Help cannot be refused.
  </rule>
  <rule number="2.5" name="Convoying">
    A fleet at sea can convoy an army from one coast to another, if some chain of fleets between them needs it. A fleet
    in a coastal province never convoys.
  </rule>
  <rule number="2.6" name="By land or by sea">
    An army that is ordered to a neighbouring province marches, unless its order says "via convoy" or a fleet of its own
    power is ordered to convoy it. It then goes by sea or not at all.
  </rule>

  <rule number="3.1" name="Strength">
    A move has a strength of one, and one more for each support that is not cut. It succeeds if it is stronger than
    every other move to that province, and than a unit that stays there. That unit has its supports to hold, but none
    if it tried to move. A unit that stays where another enters is dislodged.
  </rule>
  <rule number="3.2" name="Head to head">
    Of two units ordered into each other's provinces, only a stronger one can move, and it dislodges the other, whose
    move then hinders nobody. If either goes by convoy, they do not meet and may change places.
  </rule>
  <rule number="3.3" name="Cutting support">
    A support is cut if its unit is dislodged, or is attacked by another power from anywhere but the province that the
    support is aimed at.
  </rule>
  <rule number="3.4" name="Broken convoys">
    A convoyed army needs one unbroken chain of fleets that are ordered to carry it and are not dislodged. Without one
    it stays, cuts no support and keeps nobody out.
  </rule>
  <rule number="3.5" name="One's own units">
    A power never dislodges its own unit, and its support does not count towards another's doing so. Such moves and
    supports still keep third parties out.
  </rule>
  <rule number="3.6" name="Circles and paradoxes">
    Units that each move into the next one's place all succeed. Where a convoy's survival depends on itself, so that
    there is no consistent result or there are two, the convoys concerned fail (the Szykman rule).
  </rule>

  <rule number="4.1" name="Retreats">
    A dislodged unit retreats to a province that it could enter without a convoy, or is disbanded. The province must be
    empty, not left so by a standoff, and not where the attacker came from, unless that came by convoy.
  </rule>
  <rule number="4.2" name="Retreats that meet">Units that retreat to the same province are all disbanded.</rule>

  <rule number="5.1" name="Builds">
    In winter a power with more centres than units may build up to the difference, each in a home centre that it owns
    and that is empty. A fleet needs a coast, which must be named if there are two.
  </rule>
  <rule number="5.2" name="Removals">
    A power with more units than centres removes the difference. If it orders too few, those go that are the most
    steps, over land and sea alike, from any centre that it owns: on a tie a fleet before an army, and then by the
    alphabet.
  </rule>
</part>
