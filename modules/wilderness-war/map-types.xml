<?xml version="1.0" encoding="UTF-8"?>
<!-- What spaces and connections can be, and how they are drawn. -->
<part>
  <property id="terrain" values="cultivated wilderness mountain"/>
  <property id="homeland" name="Originally friendly to" holds="seat"/>
  <!-- Spaces that share a militia box are a Department. -->
  <property id="militia-box" holds="place"/>
  <property id="fortress" holds="flag"/>
  <property id="port" holds="flag"/>
  <!-- What the fort or stockade there was called. -->
  <property id="fort-name" shown-as="alias"/>
  <!-- Only draws the ring. A settlement is whichever space an Indian unit names as its own. -->
  <property id="settled" name="Settlement" holds="flag"/>
  <!-- 13.23: the track that records who last held the space. -->
  <property id="holder-track" holds="track"/>
  <!-- 13.12: counts toward the British victory of 1759. -->
  <property id="objective" holds="flag"/>
  <property id="siege-modifier" holds="integer"/>
  <!-- For Surrender!: the siege level needed, and where a garrison with no road out counts its distance from. -->
  <property id="surrender-level" holds="integer"/>
  <property id="refuge-from" holds="place"/>
  <!-- 5.55, on the leader pool: how many British leaders of this Command may be in play at once. -->
  <property id="top-command" holds="integer"/>
  <property id="top-leaders" holds="integer"/>
  <!-- Whose settlement it is, where the name does not say. It is only lettered. -->
  <property id="tribe"/>
  <!-- The middle of its name from the middle of the space, the width at which the name wraps, and the height of the
       fort's or tribe's name. packaging/engraving works them out. -->
  <property id="label-x" holds="integer"/>
  <property id="label-y" holds="integer"/>
  <property id="label-width" holds="integer"/>
  <property id="note-y" holds="integer"/>
  <!-- The colour of a box's title. -->
  <property id="tint"/>

  <type id="space" width="70" height="70" label-x="0" label-y="44" label-width="240" note-y="60">
    <group width="100" height="100">
      <layer when="settled=yes" image="art/spaces/settlement.svg"/>
      <layer when="fortress=yes" image="art/spaces/fortress.svg"/>
    </group>
    <group x="{label-x}" font="Linux Libertine O" halo="#80f1e7cb">
      <group text="{name}" y="{label-y}" width="{label-width}" height="60" wrap="yes" size="16" bold="yes">
        <layer when="fortress=yes" size="20" small-caps="yes" colour="#241b12"/>
        <layer when="fortress= terrain=cultivated" colour="#241b12"/>
        <layer when="fortress= terrain=wilderness" colour="#241b12"/>
        <layer when="fortress= terrain=mountain" italic="yes" colour="#53381a"/>
      </group>
      <group y="{note-y}" width="240" height="20" size="13" italic="yes">
        <layer text="{fort-name}" colour="#4d3f2a"/>
        <layer when="fort-name=" text="{tribe}" colour="#5b2c78"/>
      </group>
    </group>
  </type>
  <type id="wilderness" extends="space" terrain="wilderness">
    <layer when="settled=" image="art/spaces/wilderness.svg" width="100" height="100"/>
    <layer when="settled=yes" image="art/spaces/village.svg" width="100" height="100"/>
  </type>
  <type id="mountain" extends="space" terrain="mountain">
    <layer image="art/spaces/mountain.svg" width="100" height="100"/>
  </type>
  <type id="cultivated" extends="space" terrain="cultivated">
    <group width="100" height="100">
      <layer when="militia-box=" image="art/spaces/outpost.svg"/>
      <layer when="militia-box=st-lawrence-militias" image="art/spaces/st-lawrence-department.svg"/>
      <layer when="militia-box=northern-militias" image="art/spaces/northern-department.svg"/>
      <layer when="militia-box=southern-militias" image="art/spaces/southern-department.svg"/>
      <layer when="port=yes" image="art/spaces/port.svg"/>
    </group>
  </type>
  <type id="st-lawrence-department" name="St. Lawrence Department" extends="cultivated"
        homeland="french" militia-box="st-lawrence-militias"/>
  <type id="northern-department" name="Northern Department" extends="cultivated"
        homeland="british" militia-box="northern-militias" colonies="northern"/>
  <type id="southern-department" name="Southern Department" extends="cultivated"
        homeland="british" militia-box="southern-militias" colonies="southern"/>
  <type id="outpost" name="Cultivated, in no Department" extends="cultivated"/>

  <type id="box" width="152" height="148" tint="#e4d8b8">
    <layer shape="rect" fill="#f7efd8"/>
    <layer shape="rect" y="54" width="144" height="32" fill="{tint}"/>
    <layer image="art/spaces/box.svg"/>
    <layer text="{name}" y="54" width="116" height="36" wrap="yes" font="Linux Libertine O" size="14" bold="yes"
           colour="#241b12"/>
  </type>

  <type id="land">
    <layer shape="line" stroke="#b0f1e7cb" stroke-width="7"/>
    <layer shape="line" stroke="#77552f" stroke-width="3"/>
  </type>
  <type id="river">
    <layer shape="line" stroke="#24506f" stroke-width="8"/>
    <layer shape="line" stroke="#66a3c4" stroke-width="5"/>
  </type>
  <type id="lakeshore">
    <layer shape="line" stroke="#e0f7f3df" stroke-width="11"/>
    <layer shape="line" stroke="#245a84" stroke-width="6" dash="2"/>
  </type>
  <type id="landing">
    <layer shape="arrow" stroke="#a92a22" stroke-width="3" dash="3"/>
  </type>
  <type id="canoe-route">
    <layer shape="arrow" stroke="#5b2c78" stroke-width="3" dash="3"/>
  </type>
</part>
