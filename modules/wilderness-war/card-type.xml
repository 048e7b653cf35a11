<?xml version="1.0" encoding="UTF-8"?>
<!-- What a card says, and how it is drawn. -->
<part>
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

  <type id="card-back" width="132" height="164">
    <layer shape="rect" radius="8" fill="#3e4a3a" stroke="#1d1a14" stroke-width="1"/>
    <layer shape="star" width="70" height="70" stroke="#cdbf8f" stroke-width="2"/>
  </type>

  <type id="card" width="132" height="164" back="card-back" pool="draw">
    <layer shape="rect" radius="8" fill="#fbf6e4" stroke="#1d1a14" stroke-width="1"/>
    <layer when="response=yes" shape="rect" y="-57" width="126" height="44" radius="6" fill="#dcc09a"/>
    <group shape="ellipse" x="-47" y="-57" width="28" height="28">
      <layer when="side=french" fill="#2c5aa0"/>
      <layer when="side=british" fill="#b0322b"/>
      <layer when="side=both" fill="#2c5aa0" stroke="#b0322b" stroke-width="5"/>
    </group>
    <layer text="{value}" x="-47" y="-57" size="18" bold="yes" colour="white"/>
    <layer text="{name}" x="16" y="-57" width="92" height="42" wrap="yes" size="13" bold="yes" colour="#1d1a14"/>
    <layer text="{description}" y="15" width="122" height="94" wrap="yes" size="12" colour="#2e2a20"/>
    <group y="71" width="124" height="14" size="10" colour="#6f6547">
      <layer when="response=yes" text="Response"/>
      <layer when="removed=yes" text="Removed after its event"/>
    </group>
  </type>
</part>
