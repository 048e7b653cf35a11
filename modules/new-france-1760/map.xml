<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Inside the Safe Line. -->
  <property id="safe" holds="flag"/>
  <!-- On a town: the space that stands for every hex next to it. -->
  <property id="outskirts" holds="place"/>
  <property id="bonus-box" holds="place"/>

  <type id="named" width="76" height="76">
    <layer text="{name}" y="60" width="240" height="34" font="Linux Libertine O" size="30" bold="yes" colour="#261d12"
           halo="#efe6c6"/>
  </type>
  <type id="town" extends="named" safe="yes">
    <layer shape="ellipse" width="64" height="64" fill="#fbf5e1" stroke="#33281c" stroke-width="3"/>
    <layer shape="rect" y="7" width="26" height="18" fill="#33281c"/>
    <layer shape="triangle" y="-11" width="36" height="18" fill="#b5604a"/>
  </type>
  <type id="stronghold" extends="named">
    <layer shape="star" fill="#fbf5e1" stroke="#33281c" stroke-width="3"/>
  </type>
  <type id="outskirts" width="66" height="66" safe="yes">
    <layer shape="ellipse" fill="#70ffffff" stroke="#6b573a" stroke-width="2" dash="3"/>
    <layer text="next to" width="58" font="Linux Libertine O" size="19" italic="yes" colour="#6b573a"/>
  </type>
  <type id="country" extends="named" safe="yes">
    <layer shape="ellipse" fill="#70ffffff" stroke="#6b573a" stroke-width="2" dash="3"/>
  </type>
  <type id="tie">
    <layer shape="line" stroke="#6b573a" stroke-width="2"/>
  </type>
  <type id="tray" width="270" height="150">
    <layer shape="rect" radius="6" fill="#f7efd8" stroke="#33281c" stroke-width="2"/>
    <layer text="{name}" y="58" width="258" height="26" font="Linux Libertine O" size="25" bold="yes" colour="#33281c"/>
  </type>

  <board id="map" name="the sketch map" width="2400" height="1320" image="art/map.svg" free-surface="yes">
    <group type="stronghold">
      <space id="quebec" x="1380" y="130"/>
      <space id="louisbourg" x="2240" y="200"/>
      <space id="fort-oswego" name="Fort Oswego" x="760" y="470" bonus-box="oswego-box"/>
      <space id="fort-duquesne" name="Fort Duquesne" x="230" y="790" bonus-box="duquesne-box"/>
    </group>
    <!-- Where it lies is not known, so it is kept with the boxes. -->
    <space id="fort-carleton" name="Fort Carleton" type="stronghold" x="2230" y="660" bonus-box="carleton-box"/>
    <space id="portsmouth" name="Portsmouth" type="town" x="1690" y="470" outskirts="beside-portsmouth"/>
    <space id="beside-portsmouth" name="Next to Portsmouth" type="outskirts" x="1595" y="415"/>
    <space id="boston" name="Boston" type="town" x="1640" y="630" outskirts="beside-boston"/>
    <space id="beside-boston" name="Next to Boston" type="outskirts" x="1545" y="575"/>
    <space id="providence" name="Providence" type="town" x="1590" y="790" outskirts="beside-providence"/>
    <space id="beside-providence" name="Next to Providence" type="outskirts" x="1495" y="735"/>
    <space id="hartford" name="Hartford" type="town" x="1330" y="720" outskirts="beside-hartford"/>
    <space id="beside-hartford" name="Next to Hartford" type="outskirts" x="1235" y="665"/>
    <space id="new-haven" name="New Haven" type="town" x="1270" y="880" outskirts="beside-new-haven"/>
    <space id="beside-new-haven" name="Next to New Haven" type="outskirts" x="1175" y="825"/>
    <space id="new-york" name="New York" type="town" x="1010" y="930" outskirts="beside-new-york"/>
    <space id="beside-new-york" name="Next to New York" type="outskirts" x="915" y="875"/>
    <space id="philadelphia" name="Philadelphia" type="town" x="780" y="1010" outskirts="beside-philadelphia"/>
    <space id="beside-philadelphia" name="Next to Philadelphia" type="outskirts" x="685" y="955"/>
    <space id="baltimore" name="Baltimore" type="town" x="540" y="1075" outskirts="beside-baltimore"/>
    <space id="beside-baltimore" name="Next to Baltimore" type="outskirts" x="445" y="1020"/>
    <space id="alexandria" name="Alexandria" type="town" x="310" y="1170" outskirts="beside-alexandria"/>
    <space id="beside-alexandria" name="Next to Alexandria" type="outskirts" x="215" y="1115"/>
    <space id="other-town" name="Any other town" type="town" x="745" y="832" outskirts="beside-other-town"/>
    <space id="beside-other-town" name="Next to another town" type="outskirts" x="860" y="785"/>
    <space id="safe-zone" name="Elsewhere in the zone" type="country" x="1385" y="535"/>
    <link from="portsmouth" to="beside-portsmouth" type="tie"/>
    <link from="boston" to="beside-boston" type="tie"/>
    <link from="providence" to="beside-providence" type="tie"/>
    <link from="hartford" to="beside-hartford" type="tie"/>
    <link from="new-haven" to="beside-new-haven" type="tie"/>
    <link from="new-york" to="beside-new-york" type="tie"/>
    <link from="philadelphia" to="beside-philadelphia" type="tie"/>
    <link from="baltimore" to="beside-baltimore" type="tie"/>
    <link from="alexandria" to="beside-alexandria" type="tie"/>
    <link from="other-town" to="beside-other-town" type="tie"/>
    <group type="tray">
      <pool id="carleton-box" name="Fort Carleton bonus" x="2230" y="860"/>
      <pool id="oswego-box" name="Fort Oswego bonus" x="2230" y="1030"/>
      <pool id="duquesne-box" name="Fort Duquesne bonus" x="2230" y="1200"/>
      <pool id="quakers" name="Pennsylvania at peace" x="1930" y="1030"/>
      <pool id="out-of-play" x="1930" y="1200"/>
      <box id="arriving" name="To be placed" x="1630" y="1200"/>
    </group>
  </board>
</part>
