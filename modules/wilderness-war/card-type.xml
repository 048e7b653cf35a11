<?xml version="1.0" encoding="UTF-8"?>
<!-- What a card says, and how it is drawn. -->
<part>
  <property id="value" holds="integer"/>
  <property id="side" name="Event open to" values="french british both"/>
  <property id="event" values="campaign colonial-politics surrender massacre coehorns fieldworks ambush blockhouses
                               foul-weather lake-schooner george-croghan amphibious-landing"/>
  <property id="response" holds="flag"/>
  <property id="removed" name="Removed after its event" holds="flag"/>
  <property id="description"/>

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
      <layer when="event=" text="For its value only"/>
    </group>
  </type>
</part>
