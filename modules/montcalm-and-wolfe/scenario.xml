<?xml version="1.0" encoding="UTF-8"?>
<part>
  <group section="Where the variant is silent">
    <option id="forts-must-stand" name="A fort counts only while it stands">
      A fort at Oswego or Fort William Henry that has been destroyed no longer spares the British their penalty, nor lets
      them attack Ticonderoga.
    </option>
    <option id="dismantling-scores" name="The French score for a fort that the British dismantle">
      Otherwise they score only for those that they destroy themselves.
    </option>
  </group>

  <scenario id="1759" name="May to November 1759">
    <description>One British army starts from Albany, and another below Quebec. The British move first.</description>
    <group at="EEE37" owner="british"> <!-- Albany -->
      <create type="br" strength="13"/>
      <create type="bc" strength="8"/>
      <create type="artillery" units="2"/>
      <create type="supply" units="2"/>
    </group>
    <group at="AAAA45" owner="british">
      <create type="br" strength="15"/>
      <create type="bc" strength="2"/>
      <create type="artillery" units="1"/>
      <create type="supply" units="1"/>
      <create type="bateaux" units="4"/>
    </group>
    <group at="DDD32" owner="british"> <!-- Fort Stanwix -->
      <create type="bc" strength="1"/>
      <create type="fort"/>
    </group>
    <group at="HHH38" owner="british"> <!-- Fort Edward -->
      <create type="br" strength="1"/>
      <create type="bc" strength="1"/>
      <create type="fort"/>
    </group>
    <group at="JJJ38" owner="french"> <!-- Fort Ticonderoga -->
      <create type="fr" strength="5"/>
      <create type="cm" strength="1"/>
      <create type="supply" units="1"/>
      <create type="bateaux" units="1"/>
      <create type="fort"/>
    </group>
    <group at="YYY43" owner="french"> <!-- Quebec -->
      <create type="fr" strength="6"/>
      <create type="cm" strength="9"/>
      <create type="supply" units="1"/>
      <create type="bateaux" units="1"/>
      <create type="fort"/>
    </group>
    <group at="QQQ37" owner="french"> <!-- Montreal -->
      <create type="fr" strength="1"/>
      <create type="cm" strength="1"/>
      <create type="supply" units="1"/>
      <create type="bateaux" units="1"/>
    </group>
    <group at="QQQ39" owner="french"> <!-- St Johns -->
      <create type="cm" strength="1"/>
      <create type="fort"/>
    </group>
    <group at="KKK32" owner="french"> <!-- Fort Levis -->
      <create type="cm" strength="1"/>
      <create type="fort"/>
    </group>
    <group at="UUU40" owner="french"> <!-- Three Rivers -->
      <create type="cm" strength="1"/>
    </group>
    <place at="june" pieces="albany-june river-june quebec-indians"/>
    <place at="july" pieces="albany-july oswego-indians montreal-july levis-militia levis-indians"/>
    <place at="august" pieces="river-august"/>
    <place at="september" pieces="albany-september lake-bateaux montreal-september"/>
    <place at="october" pieces="river-october"/>
  </scenario>
</part>
