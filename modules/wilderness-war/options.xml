<?xml version="1.0" encoding="UTF-8"?>
<!-- Each is off unless the players choose it. "events", "from-year" and "until-year" say which cards it concerns, and when. -->
<part>
  <property id="until-year" holds="integer"/>
  <!-- What the option costs; for bidding, the highest bid. -->
  <property id="vp" holds="integer"/>
  <!-- Set in play, on the seat that bids. -->
  <property id="bid-for-french" holds="integer"/>
  <property id="bid-for-british" holds="integer"/>

  <group section="Sides and pace">
    <option id="bidding" name="Sealed bids (13.3)" vp="20">
      Each player secretly bids VP for a side. The winner of a side that both want pays the bid to the other.
    </option>
    <option id="auction" name="Open auction (14.7)" vp="20">
      The players outbid each other in turn for one side. It replaces sealed bids if both are chosen.
    </option>
    <option id="draws-to-french" name="Draws go to the French (13.14)">
      As in tournament play.
    </option>
    <option id="skip-windows" name="Ask for a response only if it is held"
            warning="This gives hands away: a pause shows that a player holds the card, and no pause that he does not.">
      Fewer clicks, for open hands or a friendly game.
    </option>
  </group>

  <group section="Optional rules">
    <option id="pitt-and-revolution" name="Pitt and the Revolution (14.1)">
      Once William Pitt or Diplomatic Revolution has been played, the other is dealt to its side from the discard pile.
    </option>
    <option id="raids-cost-militia" name="Raids cost Militia (14.2)">
      Each Raided marker placed in a Department takes a step from a Militia unit in its box.
    </option>
    <option id="regulars-cost-vp" name="Early Regulars cost a VP (14.3)"
            events="british-regulars french-regulars" until-year="1756" vp="1">
      Playing British Regulars or French Regulars in 1755 or 1756 gives the enemy 1 VP.
    </option>
    <option id="besieged-surrender" name="The besieged may Surrender! (14.4)">
      The garrison's side may play Surrender! too, and march out.
    </option>
    <option id="french-acadians" name="Either side may expel the Acadians (14.5)" events="acadians-expelled">
      The French may play Acadians Expelled, with the same effects.
    </option>
    <option id="british-card-swap" name="The British may swap a card (14.6)"
            events="british-regulars highlanders" from-year="1757">
      From 1757, after each deal, the British may give up a random card for a discarded British Regulars or Highlanders.
    </option>
  </group>

  <group section="Other readings of doubtful cards">
    <option id="massacre-needs-capture" name="Massacre! needs a capture">
      It cannot follow a battle that destroys a stockade.
    </option>
    <option id="fieldworks-need-defenders" name="Fieldworks need their defenders">
      The marker goes when the side that placed it has no unit in the space.
    </option>
    <option id="blockhouses-one-raid" name="Blockhouses covers one raid">
      It does not last for the rest of the year.
    </option>
    <option id="schooner-needs-unbesieged" name="Lake Schooner needs an unbesieged fortification">
      It cannot turn back a force that is joining a siege.
    </option>
    <option id="alliances-need-unbesieged-forts" name="Alliances need unbesieged forts">
      A besieged fort at Niagara or Ohio Forks does not count.
    </option>
    <option id="mohawks-restore-anywhere" name="Mohawks are restored without Johnson">
      Only placing them needs him near Canajoharie.
    </option>
    <option id="british-pick-dispersed" name="The British pick the dispersed regiments">
      They, and not the French, choose which Provincials are lost to frontier duty.
    </option>
    <option id="regulars-without-limit" name="Regulars come any number of times a season">
      A second British Regulars or French Regulars event is allowed.
    </option>
    <option id="french-regulars-split" name="French Regulars may be split">
      Their pieces need not all go to one port.
    </option>
    <option id="quiberon-bars-squadrons" name="Quiberon Bay bars Louisbourg Squadrons" events="louisbourg-squadrons">
      The French lose that event as well.
    </option>
    <option id="quiberon-ends-french-navy" name="Quiberon Bay ends French naval moves">
      As if the squadrons had been lost.
    </option>
    <option id="no-idle-events" name="Some events must have an effect"
            events="cherokees regiments-dispersed stingy-assembly raise-provincials colonial-recruits troop-transports
                    victories-in-germany call-out-militias">
      Cherokees, and the events that raise, restore or disband Provincials, Militia or Regulars, cannot be played to no effect.
    </option>
  </group>
</part>
