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

  <type id="space" width="70" height="70">
    <layer when="settled=yes" shape="ellipse" width="68" height="68" stroke="#7a4a9c" stroke-width="4"/>
    <layer when="port=yes" shape="ellipse" width="82" height="82" stroke="#3a6f9c" stroke-width="3" dash="3"/>
    <layer text="{name}" y="45" width="112" height="36" wrap="yes" size="15" colour="#2e2a20" halo="#ece4c9"/>
  </type>
  <type id="wilderness" extends="space" terrain="wilderness">
    <layer shape="ellipse" width="46" height="46" fill="#a9bf8e" stroke="#55683f" stroke-width="2"/>
  </type>
  <type id="mountain" extends="space" terrain="mountain">
    <layer shape="triangle" width="56" height="48" fill="#b09c7e" stroke="#5e4f39" stroke-width="2"/>
  </type>
  <type id="cultivated" extends="space" terrain="cultivated">
    <layer when="fortress=yes" shape="star" width="86" height="86" fill="#55503f"/>
  </type>
  <type id="st-lawrence-department" name="St. Lawrence Department" extends="cultivated"
        homeland="french" militia-box="st-lawrence-militias">
    <layer shape="rect" width="46" height="46" fill="#b7c9e6" stroke="#3d5680" stroke-width="2"/>
  </type>
  <type id="northern-department" name="Northern Department" extends="cultivated"
        homeland="british" militia-box="northern-militias" colonies="northern">
    <layer shape="rect" width="46" height="46" fill="#e8b9ad" stroke="#86443a" stroke-width="2"/>
  </type>
  <type id="southern-department" name="Southern Department" extends="cultivated"
        homeland="british" militia-box="southern-militias" colonies="southern">
    <layer shape="rect" width="46" height="46" fill="#efce98" stroke="#8a6526" stroke-width="2"/>
  </type>
  <type id="outpost" name="Cultivated, in no Department" extends="cultivated">
    <layer shape="rect" width="46" height="46" fill="#ddd5bb" stroke="#55503f" stroke-width="2"/>
  </type>

  <type id="box" width="210" height="116">
    <layer shape="rect" radius="6" fill="#f5efdb" stroke="#6f6547" stroke-width="2"/>
    <layer text="{name}" y="43" width="200" height="22" size="16" colour="#2e2a20"/>
  </type>

  <type id="land">
    <layer shape="line" stroke="#9b8457" stroke-width="3"/>
  </type>
  <type id="river">
    <layer shape="line" stroke="#3a6f9c" stroke-width="5"/>
  </type>
  <type id="lakeshore">
    <layer shape="line" stroke="#3a6f9c" stroke-width="5" dash="2"/>
  </type>
  <type id="landing">
    <layer shape="arrow" stroke="#8c3a34" stroke-width="3" dash="2"/>
  </type>
  <type id="canoe-route">
    <layer shape="arrow" stroke="#3a6f9c" stroke-width="3" dash="2"/>
  </type>
</part>
