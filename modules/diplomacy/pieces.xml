<?xml version="1.0" encoding="UTF-8"?>
<!-- Units and markers. packaging/engraving/province_labels.py leaves room for a unit and a flag of these sizes. -->
<part>
  <group addable="yes" section="Units" faces="standing dislodged">
    <type id="army" arm="army" width="38" height="38">
      <layer shape="rect" width="37" height="37" radius="4" fill="#241b12"/>
      <layer shape="rect" width="34" height="34" radius="3" fill="{owner-colour}" stroke="#fffaf0"/>
      <layer image="art/cannon.svg" width="34" height="34"/>
      <group when="face=dislodged">
        <layer shape="rect" width="34" height="34" radius="3" fill="#50ffffff" stroke="#ffd75e" stroke-width="4" dash="2"/>
        <layer image="art/dislodged.svg" x="10" y="-10" width="18" height="18"/>
      </group>
    </type>
    <type id="fleet" arm="fleet" width="48" height="34">
      <layer shape="rect" width="47" height="33" radius="16" fill="#241b12"/>
      <layer shape="rect" width="44" height="30" radius="15" fill="{owner-colour}" stroke="#fffaf0"/>
      <layer image="art/ship.svg" width="44" height="30"/>
      <group when="face=dislodged">
        <layer shape="rect" width="44" height="30" radius="15" fill="#50ffffff" stroke="#ffd75e" stroke-width="4" dash="2"/>
        <layer image="art/dislodged.svg" x="15" y="-8" width="18" height="18"/>
      </group>
    </type>
    <type id="neutral-army" arm="army" width="38" height="38">
      <layer shape="rect" width="37" height="37" radius="4" fill="#241b12"/>
      <layer shape="rect" width="34" height="34" radius="3" fill="#96938b" stroke="#fffaf0"/>
      <layer image="art/cannon.svg" width="34" height="34"/>
      <group when="face=dislodged">
        <layer shape="rect" width="34" height="34" radius="3" fill="#50ffffff" stroke="#ffd75e" stroke-width="4" dash="2"/>
        <layer image="art/dislodged.svg" x="10" y="-10" width="18" height="18"/>
      </group>
    </type>
  </group>

  <group addable="yes" section="Markers">
    <type id="claim" name="Centre" claims="yes" width="20" height="26" stack-x="31" stack-y="-11">
      <layer shape="rect" x="1" y="-5" width="16" height="13" fill="{owner-colour}" stroke="#fffaf0"/>
      <layer shape="rect" x="-7" width="2" height="26" radius="1" fill="#241b12"/>
    </type>
    <type id="standoff" width="24" height="24" stack-x="-34" stack-y="-12">
      <layer image="art/standoff.svg"/>
    </type>
    <group width="20" height="20" stack-y="12">
      <type id="dockyard" stack-x="-33">
        <layer shape="ellipse" width="19" height="19" fill="{owner-colour}" stroke="#fffaf0"/>
        <layer image="art/anchor.svg"/>
      </type>
      <type id="new-home" name="Home centre" stack-x="33">
        <layer shape="rect" width="19" height="19" radius="3" fill="{owner-colour}" stroke="#fffaf0"/>
        <layer image="art/house.svg"/>
      </type>
    </group>
  </group>
</part>
