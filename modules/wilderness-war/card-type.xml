<?xml version="1.0" encoding="UTF-8"?>
<!-- What a card says, and how it is drawn. -->
<part>
  <property id="number" holds="integer"/>
  <property id="value" holds="integer"/>
  <property id="side" name="Event open to" values="french british both"/>
  <property id="event" values="campaign bastions-repaired surrender massacre coehorns fieldworks ambush blockhouses
            foul-weather lake-schooner george-croghan amphibious-landing louisbourg-squadrons vaudreuil-interferes
            northern-alliance western-alliance iroquois-alliance mohawks cherokees cherokee-uprising
            treaty-of-easton indians-desert small-pox courier-intercepted bigot ministerial-crisis
            regiments-dispersed stingy-assembly colonial-politics raise-provincials colonial-recruits
            troop-transports victories-in-germany call-out-militias rangers light-infantry french-regulars
            british-regulars highlanders quiberon-bay royal-americans acadians-expelled william-pitt
            diplomatic-revolution intrigues-against-shirley"/>
  <property id="response" holds="flag"/>
  <property id="removed" name="Removed after its event" holds="flag"/>
  <property id="description"/>
  <!-- What does not fit on the card, shown on hovering. -->
  <property id="details"/>

  <!-- What any event can be made to require. -->
  <property id="from-year" holds="integer"/>
  <property id="needs-french-lead" holds="integer"/>
  <!-- A fortress that its player controls; a space with a finished fort of his. -->
  <property id="needs-control" holds="place"/>
  <property id="needs-fort" holds="place"/>
  <!-- The track that records a play. Cards that share it can be played once a season between them. -->
  <property id="once-a-season" holds="track"/>
  <!-- The French cannot play it after Quiberon Bay. -->
  <property id="before-quiberon" holds="flag"/>

  <!-- The terms of particular events. Lists are separated by spaces. -->
  <!-- The types of unit that it places, restores or eliminates, and those it adds given a fort at far-fort. -->
  <property id="troops"/>
  <property id="far-troops"/>
  <property id="far-fort" holds="place"/>
  <!-- How many units; for the French, or of Southern Provincials, if that differs. Without one, a die is rolled. -->
  <property id="units" holds="integer"/>
  <property id="french-units" holds="integer"/>
  <property id="southern-units" holds="integer"/>
  <!-- How many may be restored instead of placing. -->
  <property id="restores" holds="integer"/>
  <!-- How many are drawn from the British pool. -->
  <property id="leaders" holds="integer"/>
  <!-- The highest roll that loses the squadrons; the lowest that catches the courier. -->
  <property id="roll" holds="integer"/>
  <!-- The die is halved below this French lead, or for Small Pox below this many units. -->
  <property id="full-roll-from" holds="integer"/>
  <!-- The year from which Highlanders need no Pitt, and Quiberon Bay nothing else. -->
  <property id="anyway-from" holds="integer"/>
  <!-- The spaces and the leader that it names, and how many connections count as near. -->
  <property id="sites"/>
  <property id="leader" holds="piece"/>
  <property id="range" holds="integer"/>
  <!-- The events whose cards it discards or takes back. -->
  <property id="events"/>
  <property id="status-track" holds="track"/>

  <type id="card-back" width="160" height="224">
    <layer image="art/card-frames/back.svg"/>
  </type>

  <!-- Often only the top half shows in the hand, so the value, the name, the side and "Response" are there. -->
  <type id="card" width="160" height="224" back="card-back" pool="draw">
    <layer image="art/card-frames/side-{side}.svg"/>
    <layer image="art/cards/event-{event}.svg" y="-11" width="146" height="70"/>
    <layer when="response=yes" image="art/card-frames/ribbon.svg" y="-44" width="108" height="18"/>
    <layer when="removed=yes" shape="rect" y="100" width="96" height="13" radius="2" fill="#33281c"/>
    <group font="Linux Libertine O" colour="#241b12">
      <layer text="{value}" x="-55" y="-87" width="30" height="34" size="29" bold="yes"/>
      <group text="{name}" x="18" y="-78" width="102" height="54" wrap="yes" size="19" bold="yes">
        <layer when="side=french" colour="#14284f"/>
        <layer when="side=british" colour="white"/>
        <layer when="side=both"/>
        <layer when="side="/>
      </group>
      <layer when="response=yes" text="RESPONSE" y="-44" width="80" height="14" size="11" bold="yes" spacing="10"/>
      <layer text="{description}" y="59" width="138" height="66" wrap="yes" size="13"/>
      <layer when="removed=yes" text="Removed after its event" y="100" width="92" height="12" size="9" colour="#fbf5e1"/>
      <layer text="{number}" x="-58" y="99" width="16" height="12" size="10" bold="yes"/>
    </group>
  </type>
</part>
