<?xml version="1.0" encoding="UTF-8"?>
<!-- Spaces, boxes and connections. Each link is listed once and runs both ways unless it is one-way. -->
<part>
  <board id="map" name="the map" width="2550" height="1650" image="art/map.svg" colour="#f1e7cb">
    <group type="northern-department">
      <space id="boston" name="Boston" x="1916" y="1132" fortress="yes" port="yes" label-x="0" label-y="54"/>
      <space id="new-haven" name="New Haven" x="1477" y="1212" fortress="yes" port="yes" label-x="0" label-y="57"/>
      <space id="new-york" name="New York" x="1328" y="1298" fortress="yes" port="yes" label-x="96" label-y="21"/>
      <space id="albany" name="Albany" x="1460" y="918" fortress="yes" label-x="6" label-y="-60"/>
      <space id="burlington" name="Burlington" x="1184" y="1358" label-x="69" label-y="6"/>
      <space id="charlestown" name="Charlestown" x="1730" y="872" fort-name="Fort No. 4"
             label-x="78" label-y="-24" note-y="-9"/>
      <space id="concord" name="Concord" x="1962" y="873" label-x="60" label-y="0"/>
      <space id="deerfield" name="Deerfield" x="1683" y="1004" label-x="63" label-y="3"/>
      <space id="gloucester" name="Gloucester" x="1967" y="1040" label-x="69" label-y="12"/>
      <space id="hartford" name="Hartford" x="1597" y="1156" label-x="63" label-y="0"/>
      <space id="hoosic" name="Hoosic" x="1584" y="975" fort-name="Fort Massachusetts"
             label-x="-57" label-y="30" note-y="45"/>
      <space id="kinderhook" name="Kinderhook" x="1425" y="1024" label-x="-39" label-y="-36"/>
      <space id="manchester" name="Manchester" x="1884" y="944" label-x="-42" label-y="36"/>
      <space id="northampton" name="Northampton" x="1612" y="1069" label-x="-81" label-y="3"/>
      <space id="peekskill" name="Peekskill" x="1338" y="1187" label-x="-63" label-y="12"/>
      <space id="portsmouth" name="Portsmouth" x="2024" y="964" label-x="30" label-y="36"/>
      <space id="poughkeepsie" name="Poughkeepsie" x="1387" y="1110" label-x="81" label-y="0"/>
      <space id="providence" name="Providence" x="1798" y="1212" label-x="-72" label-y="0"/>
      <space id="schenectady" name="Schenectady" x="1384" y="820" fort-name="Fort Johnson"
             label-x="12" label-y="-57" note-y="-42"/>
      <space id="trenton" name="Trenton" x="1156" y="1270" label-x="60" label-y="-6"/>
      <space id="worcester" name="Worcester" x="1783" y="1091" label-x="-66" label-y="6"/>
    </group>

    <group type="southern-department">
      <space id="alexandria" name="Alexandria" x="675" y="1480" fortress="yes" port="yes" label-x="0" label-y="69"/>
      <space id="baltimore" name="Baltimore" x="802" y="1418" fortress="yes" port="yes" label-x="-12" label-y="54"/>
      <space id="philadelphia" name="Philadelphia" x="1084" y="1360" fortress="yes" port="yes"
             label-x="12" label-y="66"/>
      <space id="ashbys-gap" name="Ashby's Gap" x="568" y="1427" label-x="12" label-y="45" label-width="62"/>
      <space id="augusta" name="Augusta" x="390" y="1478" label-x="-60" label-y="6"/>
      <space id="carlisle" name="Carlisle" x="704" y="1204" label-x="9" label-y="-42"/>
      <space id="culpeper" name="Culpeper" x="504" y="1514" label-x="63" label-y="0"/>
      <space id="easton" name="Easton" x="1139" y="1158" label-x="6" label-y="-36"/>
      <space id="frederick" name="Frederick" x="674" y="1361" label-x="66" label-y="-9"/>
      <space id="harriss-ferry" name="Harris's Ferry" x="826" y="1152" label-x="-33" label-y="45" label-width="63"/>
      <space id="head-of-elk" name="Head of Elk" x="900" y="1369" label-x="6" label-y="36"/>
      <space id="lancaster" name="Lancaster" x="966" y="1214" label-x="3" label-y="39"/>
      <space id="new-castle" name="New Castle" x="997" y="1400" label-x="3" label-y="45" label-width="50"/>
      <space id="reading" name="Reading" x="1061" y="1237" label-x="-33" label-y="45"/>
      <space id="shepherds-ferry" name="Shepherd's Ferry" x="619" y="1264" fort-name="Fort Frederick"
             label-x="69" label-y="24" label-width="84" note-y="48"/>
      <space id="winchester" name="Winchester" x="536" y="1324" fort-name="Fort Loudoun"
             label-x="-72" label-y="9" note-y="24"/>
      <space id="woodstock" name="Woodstock" x="465" y="1403" label-x="-72" label-y="6"/>
      <space id="wrights-ferry" name="Wright's Ferry" x="882" y="1272" label-x="12" label-y="-45" label-width="68"/>
      <space id="york" name="York" x="785" y="1275" label-x="0" label-y="-36"/>
    </group>

    <group type="st-lawrence-department">
      <space id="quebec" name="Québec" x="2148" y="197" fortress="yes" port="yes" objective="yes"
             label-x="0" label-y="-60"/>
      <space id="montreal" name="Montréal" x="1665" y="326" fortress="yes" objective="yes" label-x="0" label-y="-60"/>
      <space id="baie-st-paul" name="Baie-St-Paul" x="2324" y="138" label-x="0" label-y="-42"/>
      <space id="becancour" name="Bécancour" x="2053" y="235" label-x="-3" label-y="-36"/>
      <space id="kahnawake" name="Kahnawake" x="1553" y="388" settled="yes" tribe="Caughnawaga"
             label-x="-12" label-y="45" note-y="60"/>
      <space id="lac-des-deux-montagnes" name="Lac des Deux Montagnes" x="1516" y="272" settled="yes" tribe="Algonquin"
             label-x="-84" label-y="-12" label-width="100" note-y="12"/>
      <space id="riviere-ouelle" name="Rivière-Ouelle" x="2331" y="230" label-x="87" label-y="0"/>
      <space id="sorel" name="Sorel" x="1837" y="258" label-x="-48" label-y="0"/>
      <space id="st-francois" name="St-François" x="1929" y="330" settled="yes" tribe="Abenaki"
             label-x="-45" label-y="45" note-y="60"/>
      <space id="st-jean" name="St-Jean" x="1804" y="375" fort-name="Fort St-Jean"
             label-x="0" label-y="39" note-y="54"/>
      <space id="trois-rivieres" name="Trois-Rivières" x="1941" y="227" label-x="0" label-y="-42"/>
      <space id="ile-d-orleans" name="Île d'Orléans" x="2243" y="208" label-x="0" label-y="45" label-width="74"/>
    </group>

    <group type="wilderness">
      <space id="ammonoosuc" name="Ammonoosuc" x="1962" y="586" label-x="0" label-y="-42"/>
      <space id="black-river" name="Black River" x="1255" y="527" label-x="72" label-y="-6"/>
      <space id="buffalo-swamp" name="Buffalo Swamp" x="545" y="930" label-x="0" label-y="36"/>
      <space id="canajoharie" name="Canajoharie" x="1293" y="791" settled="yes" tribe="Mohawk"
             label-x="9" label-y="45" note-y="60"/>
      <space id="casco-bay" name="Casco Bay" x="2103" y="888" label-x="66" label-y="0"/>
      <space id="cataraqui" name="Cataraqui" x="1171" y="440" fort-name="Fort Frontenac"
             label-x="0" label-y="-72" note-y="-57"/>
      <space id="cattaraugus-creek" name="Cattaraugus Creek" x="550" y="662"
             label-x="0" label-y="-45" label-width="94"/>
      <space id="cayuga" name="Cayuga" x="932" y="837" settled="yes" label-x="0" label-y="-45"/>
      <space id="chenussio" name="Chenussio" x="791" y="645" label-x="0" label-y="-42"/>
      <space id="chinklacamoose" name="Chinklacamoose" x="761" y="915" label-x="42" label-y="-36"/>
      <space id="cowass" name="Cowass" x="1890" y="672" label-x="-57" label-y="6"/>
      <space id="crown-point" name="Crown Point" x="1617" y="628" fort-name="Fort St-Frédéric"
             label-x="-30" label-y="-75" label-width="55" note-y="-51"/>
      <space id="east-delaware" name="East Delaware" x="1235" y="1125" label-x="0" label-y="36"/>
      <space id="east-susquehanna" name="East Susquehanna" x="975" y="1071"
             label-x="6" label-y="-45" label-width="102"/>
      <space id="french-creek" name="French Creek" x="355" y="756" fort-name="Fort Le Boeuf"
             label-x="-81" label-y="6" note-y="21"/>
      <space id="ganaraske" name="Ganaraske" x="801" y="405" label-x="0" label-y="-42"/>
      <space id="gannagaro" name="Gannagaro" x="929" y="718" label-x="45" label-y="36"/>
      <space id="ganneious" name="Ganneious" x="1049" y="457" label-x="0" label-y="36"/>
      <space id="gists-station" name="Gist's Station" x="415" y="1103" label-x="3" label-y="-45" label-width="57"/>
      <space id="hudson-carry-north" name="Hudson Carry North" x="1493" y="772" fort-name="Fort William Henry"
             label-x="-15" label-y="-75" label-width="95" note-y="-51"/>
      <space id="hudson-carry-south" name="Hudson Carry South" x="1549" y="839" fort-name="Fort Edward"
             label-x="24" label-y="-63" label-width="94" note-y="-39"/>
      <space id="irondequoit" name="Irondequoit" x="906" y="592" label-x="0" label-y="-42"/>
      <space id="juniata" name="Juniata" x="765" y="1073" label-x="-57" label-y="0"/>
      <space id="karaghiyadirha" name="Karaghiyadirha" x="837" y="766" settled="yes" tribe="Seneca"
             label-x="-12" label-y="45" note-y="60"/>
      <space id="kittaning" name="Kittaning" x="429" y="954" settled="yes" tribe="Delaware"
             label-x="0" label-y="45" note-y="60"/>
      <space id="la-belle-river" name="La Belle River" x="506" y="821" label-x="-21" label-y="45" label-width="63"/>
      <space id="la-belle-famille" name="La Belle-Famille" x="670" y="609" label-x="0" label-y="36"/>
      <space id="little-seneca-river" name="Little Seneca River" x="697" y="728"
             label-x="0" label-y="-45" label-width="97"/>
      <space id="logstown" name="Logstown" x="263" y="942" settled="yes" tribe="Shawnee"
             label-x="-75" label-y="0" note-y="15"/>
      <space id="memphremagog" name="Memphremagog" x="1926" y="442" label-x="12" label-y="-36"/>
      <space id="mingo-town" name="Mingo Town" x="210" y="1046" settled="yes" label-x="-84" label-y="0"/>
      <space id="mississauga" name="Mississauga" x="557" y="421" settled="yes" label-x="0" label-y="-45"/>
      <space id="mohawks-branch" name="Mohawks Branch" x="1156" y="940" label-x="-33" label-y="45" label-width="76"/>
      <space id="niagara" name="Niagara" x="659" y="497" holder-track="niagara" objective="yes" fort-name="Fort Niagara"
             label-x="-66" label-y="6" note-y="21"/>
      <space id="niaoure-bay" name="Niaouré Bay" x="1156" y="570" label-x="-48" label-y="-36"/>
      <space id="ohio-forks" name="Ohio Forks" x="336" y="1023" holder-track="ohio-forks" objective="yes" fort-name="Fort Duquesne"
             label-x="-12" label-y="51" note-y="66"/>
      <space id="oneida-carry-east" name="Oneida Carry East" x="1252" y="716" fort-name="Fort Williams"
             label-x="21" label-y="-51" note-y="-36"/>
      <space id="oneida-carry-west" name="Oneida Carry West" x="1163" y="668" fort-name="Fort Bull"
             label-x="24" label-y="-51" note-y="-36"/>
      <space id="oneida-castle" name="Oneida Castle" x="1168" y="768" settled="yes"
             label-x="-21" label-y="54" label-width="57"/>
      <space id="onondaga" name="Onondaga" x="1071" y="725" settled="yes" label-x="0" label-y="45"/>
      <space id="osewingo" name="Osewingo" x="1074" y="838" label-x="-39" label-y="-36"/>
      <space id="ossipee" name="Ossipee" x="2037" y="768" label-x="57" label-y="0"/>
      <space id="oswegatchie" name="Oswegatchie" x="1304" y="412" fort-name="Fort La Présentation"
             label-x="57" label-y="36" note-y="51"/>
      <space id="oswego" name="Oswego" x="1036" y="609" fort-name="Fort Oswego" label-x="-51" label-y="36" note-y="51"/>
      <space id="presqu-ile" name="Presqu'île" x="423" y="675" fort-name="Fort Presqu’île"
             label-x="27" label-y="51" note-y="66"/>
      <space id="quinte" name="Quinte" x="935" y="438" label-x="-54" label-y="3"/>
      <space id="raystown" name="Raystown" x="644" y="1118" label-x="66" label-y="9"/>
      <space id="schoharie" name="Schoharie" x="1330" y="902" label-x="30" label-y="36"/>
      <space id="shamokin" name="Shamokin" x="890" y="1077" fort-name="Fort Augusta"
             label-x="27" label-y="51" note-y="66"/>
      <space id="shawiangto" name="Shawiangto" x="1214" y="864" settled="yes" tribe="Tuscarora"
             label-x="21" label-y="45" note-y="60"/>
      <space id="st-regis" name="St-Régis" x="1436" y="383" label-x="-60" label-y="-3"/>
      <space id="station-point" name="Station Point" x="1177" y="1038" label-x="30" label-y="-45" label-width="57"/>
      <space id="tegynagerunte" name="Tegynagerunte" x="791" y="526" label-x="-3" label-y="39"/>
      <space id="ticonderoga" name="Ticonderoga" x="1587" y="716" fort-name="Fort Carillon"
             label-x="81" label-y="-6" note-y="9"/>
      <space id="tioga" name="Tioga" x="1046" y="943" label-x="-21" label-y="36"/>
      <space id="toronto" name="Toronto" x="670" y="382" fort-name="Fort Rouillé"
             label-x="12" label-y="-54" note-y="-39"/>
      <space id="upper-la-belle-river" name="Upper La Belle River" x="594" y="775"
             label-x="0" label-y="45" label-width="86"/>
      <space id="upper-monongahela" name="Upper Monongahela" x="271" y="1144"
             label-x="-81" label-y="0" label-width="105"/>
      <space id="venango" name="Venango" x="394" y="857" fort-name="Fort Machault"
             label-x="-69" label-y="6" note-y="21"/>
      <space id="west-canada-creek" name="West Canada Creek" x="1311" y="611" label-x="-18" label-y="-36"/>
      <space id="west-susquehanna" name="West Susquehanna" x="834" y="982"
             label-x="-48" label-y="27" label-width="102"/>
      <space id="white-river-falls" name="White River Falls" x="1797" y="766"
             label-x="12" label-y="45" label-width="83"/>
      <space id="wills-creek" name="Will's Creek" x="520" y="1212" fort-name="Fort Cumberland"
             label-x="0" label-y="-72" note-y="-57"/>
      <space id="winooski" name="Winooski" x="1675" y="548" label-x="66" label-y="6"/>
      <space id="wood-creek" name="Wood Creek" x="1653" y="787" label-x="51" label-y="0" label-width="49"/>
      <space id="wyoming" name="Wyoming" x="1068" y="1042" label-x="24" label-y="36"/>
      <space id="ile-aux-noix" name="Île-aux-Noix" x="1723" y="441" fort-name="Fort Île-aux-Noix"
             label-x="-75" label-y="6" note-y="21"/>
      <space id="pays-d-en-haut" name="Pays d'en Haut" x="382" y="432" settled="yes" label-x="0" label-y="-45"/>
    </group>

    <group type="mountain">
      <space id="adirondacks-central" name="Adirondacks Central" x="1454" y="603"
             label-x="-21" label-y="-51" label-width="96"/>
      <space id="adirondacks-north" name="Adirondacks North" x="1503" y="499"
             label-x="-75" label-y="0" label-width="96"/>
      <space id="adirondacks-south" name="Adirondacks South" x="1382" y="687"
             label-x="-24" label-y="48" label-width="96"/>
      <space id="allegheny-central" name="Allegheny Central" x="661" y="974"
             label-x="0" label-y="-51" label-width="76"/>
      <space id="allegheny-north" name="Allegheny North" x="697" y="830" label-x="-27" label-y="45" label-width="76"/>
      <space id="allegheny-south" name="Allegheny South" x="373" y="1316" label-x="-90" label-y="3"/>
      <space id="green-mountains-central" name="Green Mountains Central" x="1748" y="647"
             label-x="27" label-y="-51" label-width="129"/>
      <space id="green-mountains-north" name="Green Mountains North" x="1850" y="518"
             label-x="-21" label-y="-51" label-width="129"/>
      <space id="green-mountains-south" name="Green Mountains South" x="1626" y="878" label-x="-21" label-y="36"/>
      <space id="katskills" name="Katskills" x="1294" y="1002" label-x="-21" label-y="-48"/>
      <space id="laurel-ridge-north" name="Laurel Ridge North" x="537" y="1057"
             label-x="0" label-y="-51" label-width="96"/>
      <space id="laurel-ridge-south" name="Laurel Ridge South" x="386" y="1196"
             label-x="45" label-y="45" label-width="96"/>
      <space id="magnolia-hills" name="Magnolia Hills" x="937" y="924" label-x="-63" label-y="0" label-width="73"/>
      <space id="notre-dame-mountains" name="Notre Dame Mountains" x="2044" y="481"
             label-x="75" label-y="3" label-width="88"/>
      <space id="notre-dame-north" name="Notre Dame North" x="2040" y="353" label-x="72" label-y="0" label-width="88"/>
      <space id="tuscarora-hills" name="Tuscarora Hills" x="1020" y="1123" label-x="6" label-y="39"/>
      <space id="white-mountains-central" name="White Mountains Central" x="1917" y="774"
             label-x="33" label-y="-45" label-width="131"/>
      <space id="white-mountains-north" name="White Mountains North" x="2047" y="648"
             label-x="93" label-y="0" label-width="131"/>
      <space id="white-mountains-south" name="White Mountains South" x="1784" y="932"
             label-x="51" label-y="-42" label-width="131"/>
    </group>

    <group type="outpost">
      <space id="halifax" name="Halifax" x="2413" y="580" homeland="british" fortress="yes" port="yes"
             label-x="-75" label-y="0"/>
      <space id="louisbourg" name="Louisbourg" x="2413" y="375" homeland="french" fortress="yes" port="yes" siege-modifier="-1" surrender-level="1" refuge-from="quebec"
             label-x="30" label-y="-60"/>
    </group>

    <group type="box">
      <box id="northern-militias" name="Northern Colonial Militias" x="1416" y="1538" tint="#ecb9ab"/>
      <box id="southern-militias" name="Southern Colonial Militias" x="1254" y="1538" tint="#efd186"/>
      <box id="st-lawrence-militias" name="St. Lawrence Canadian Militias" x="1732" y="120" tint="#c5c3e2"/>
      <pool id="french-reserve" name="French units not in play" x="1400" y="120" tint="#cfdff6"/>
      <pool id="british-reserve" name="British units not in play" x="1610" y="1538" tint="#f0d5c8"/>
      <pool id="leader-pool" name="British leader pool" x="1772" y="1538" tint="#f0d5c8" top-command="7" top-leaders="2"/>
      <pool id="set-aside" name="Leaders yet to come" x="1934" y="1538"/>
      <pool id="eliminated" name="Gone for good" x="1562" y="120"/>
    </group>

    <group type="land">
      <link from="adirondacks-central" to="adirondacks-north adirondacks-south black-river hudson-carry-north ticonderoga west-canada-creek"/>
      <link from="adirondacks-north" to="crown-point st-regis winooski"/>
      <link from="adirondacks-south" to="canajoharie hudson-carry-north oneida-carry-east schenectady"/>
      <link from="albany" to="hoosic schoharie"/>
      <link from="alexandria" to="ashbys-gap baltimore"/>
      <link from="allegheny-central" to="buffalo-swamp chinklacamoose juniata laurel-ridge-north raystown"/>
      <link from="allegheny-north" to="chinklacamoose karaghiyadirha little-seneca-river upper-la-belle-river"/>
      <link from="allegheny-south" to="augusta laurel-ridge-south upper-monongahela winchester woodstock"/>
      <link from="ammonoosuc" to="green-mountains-north notre-dame-mountains white-mountains-north"/>
      <link from="ashbys-gap" to="culpeper frederick winchester woodstock"/>
      <link from="augusta" to="culpeper woodstock"/>
      <link from="baltimore" to="frederick head-of-elk"/>
      <link from="becancour" to="notre-dame-north st-francois"/>
      <link from="black-river" to="niaoure-bay oswegatchie west-canada-creek"/>
      <link from="boston" to="gloucester manchester providence worcester"/>
      <link from="buffalo-swamp" to="kittaning la-belle-river"/>
      <link from="burlington" to="new-york"/>
      <link from="canajoharie" to="oneida-castle schoharie shawiangto"/>
      <link from="carlisle" to="raystown shepherds-ferry york"/>
      <link from="casco-bay" to="ossipee portsmouth white-mountains-north"/>
      <link from="cattaraugus-creek" to="upper-la-belle-river"/>
      <link from="cayuga" to="gannagaro karaghiyadirha magnolia-hills onondaga osewingo tioga"/>
      <link from="charlestown" to="green-mountains-south white-mountains-south"/>
      <link from="chenussio" to="gannagaro irondequoit karaghiyadirha la-belle-famille little-seneca-river"/>
      <link from="chinklacamoose" to="west-susquehanna"/>
      <link from="concord" to="ossipee portsmouth white-mountains-central white-mountains-south"/>
      <link from="cowass" to="green-mountains-central green-mountains-north white-mountains-central white-mountains-north"/>
      <link from="crown-point" to="green-mountains-central"/>
      <link from="culpeper" to="woodstock"/>
      <link from="deerfield" to="green-mountains-south white-mountains-south worcester"/>
      <link from="east-delaware" to="katskills"/>
      <link from="east-susquehanna" to="magnolia-hills tuscarora-hills"/>
      <link from="easton" to="reading tuscarora-hills"/>
      <link from="frederick" to="york"/>
      <link from="french-creek" to="la-belle-river presqu-ile"/>
      <link from="gannagaro" to="irondequoit karaghiyadirha onondaga"/>
      <link from="gists-station" to="laurel-ridge-north laurel-ridge-south ohio-forks upper-monongahela"/>
      <link from="gloucester" to="portsmouth"/>
      <link from="green-mountains-central" to="ticonderoga white-river-falls winooski wood-creek"/>
      <link from="green-mountains-north" to="ile-aux-noix memphremagog winooski"/>
      <link from="green-mountains-south" to="hoosic hudson-carry-south wood-creek"/>
      <link from="hartford" to="new-haven poughkeepsie providence"/>
      <link from="head-of-elk" to="lancaster new-castle"/>
      <link from="hoosic" to="hudson-carry-south northampton"/>
      <link from="hudson-carry-north" to="hudson-carry-south"/>
      <link from="hudson-carry-south" to="wood-creek"/>
      <link from="ile-aux-noix" to="montreal"/>
      <link from="juniata" to="raystown"/>
      <link from="kahnawake" to="lac-des-deux-montagnes"/>
      <link from="karaghiyadirha" to="little-seneca-river"/>
      <link from="katskills" to="kinderhook mohawks-branch peekskill poughkeepsie schoharie station-point"/>
      <link from="kinderhook" to="northampton"/>
      <link from="kittaning" to="laurel-ridge-north"/>
      <link from="la-belle-river" to="upper-la-belle-river venango"/>
      <link from="lancaster" to="new-castle reading tuscarora-hills wrights-ferry"/>
      <link from="laurel-ridge-north" to="ohio-forks raystown"/>
      <link from="laurel-ridge-south" to="upper-monongahela wills-creek"/>
      <link from="little-seneca-river" to="upper-la-belle-river"/>
      <link from="magnolia-hills" to="tioga west-susquehanna"/>
      <link from="manchester" to="portsmouth white-mountains-south worcester"/>
      <link from="memphremagog" to="notre-dame-mountains st-francois st-jean"/>
      <link from="mingo-town" to="upper-monongahela"/>
      <link from="mohawks-branch" to="osewingo schoharie shawiangto station-point"/>
      <link from="montreal" to="st-jean"/>
      <link from="new-haven" to="new-york peekskill"/>
      <link from="new-york" to="trenton"/>
      <link from="northampton" to="worcester"/>
      <link from="notre-dame-mountains" to="notre-dame-north"/>
      <link from="notre-dame-north" to="quebec st-francois"/>
      <link from="ohio-forks" to="upper-monongahela"/>
      <link from="oneida-carry-east" to="oneida-carry-west oneida-castle west-canada-creek"/>
      <link from="oneida-carry-west" to="oneida-castle onondaga west-canada-creek"/>
      <link from="oneida-castle" to="onondaga osewingo shawiangto"/>
      <link from="onondaga" to="osewingo oswego"/>
      <link from="osewingo" to="tioga"/>
      <link from="ossipee" to="white-mountains-central white-mountains-north"/>
      <link from="philadelphia" to="reading"/>
      <link from="providence" to="worcester"/>
      <link from="raystown" to="wills-creek"/>
      <link from="reading" to="trenton tuscarora-hills"/>
      <link from="schenectady" to="schoharie"/>
      <link from="shamokin" to="tuscarora-hills"/>
      <link from="shepherds-ferry" to="winchester york"/>
      <link from="st-francois" to="trois-rivieres"/>
      <link from="station-point" to="wyoming"/>
      <link from="ticonderoga" to="wood-creek"/>
      <link from="tioga" to="wyoming"/>
      <link from="tuscarora-hills" to="wyoming"/>
      <link from="white-mountains-central" to="white-river-falls"/>
      <link from="wills-creek" to="winchester"/>
      <link from="winchester" to="woodstock"/>
      <link from="wrights-ferry" to="york"/>
    </group>

    <group type="river">
      <link from="albany" to="hudson-carry-south kinderhook schenectady"/>
      <link from="alexandria" to="frederick"/>
      <link from="ammonoosuc" to="cowass"/>
      <link from="becancour" to="quebec trois-rivieres"/>
      <link from="burlington" to="philadelphia trenton"/>
      <link from="canajoharie" to="oneida-carry-east schenectady"/>
      <link from="carlisle" to="harriss-ferry"/>
      <link from="cataraqui" to="oswegatchie"/>
      <link from="charlestown" to="deerfield white-river-falls"/>
      <link from="concord" to="manchester"/>
      <link from="cowass" to="white-river-falls"/>
      <link from="deerfield" to="northampton"/>
      <link from="east-delaware" to="easton station-point"/>
      <link from="east-susquehanna" to="shamokin wyoming"/>
      <link from="easton" to="trenton"/>
      <link from="frederick" to="shepherds-ferry"/>
      <link from="french-creek" to="venango"/>
      <link from="gloucester" to="manchester"/>
      <link from="harriss-ferry" to="juniata lancaster shamokin wrights-ferry"/>
      <link from="hartford" to="northampton"/>
      <link from="head-of-elk" to="wrights-ferry"/>
      <link from="ile-aux-noix" to="st-jean"/>
      <link from="kahnawake" to="montreal st-regis"/>
      <link from="kinderhook" to="poughkeepsie"/>
      <link from="kittaning" to="ohio-forks venango"/>
      <link from="la-belle-famille" to="niagara"/>
      <link from="lac-des-deux-montagnes" to="montreal"/>
      <link from="logstown" to="mingo-town ohio-forks"/>
      <link from="montreal" to="sorel"/>
      <link from="new-castle" to="philadelphia"/>
      <link from="new-york" to="peekskill"/>
      <link from="oneida-carry-west" to="oswego"/>
      <link from="oswegatchie" to="st-regis"/>
      <link from="peekskill" to="poughkeepsie"/>
      <link from="shamokin" to="west-susquehanna"/>
      <link from="shepherds-ferry" to="wills-creek"/>
      <link from="sorel" to="st-francois st-jean trois-rivieres"/>
    </group>

    <group type="lakeshore">
      <link from="baie-st-paul" to="ile-d-orleans"/>
      <link from="cataraqui" to="ganneious niaoure-bay"/>
      <link from="cattaraugus-creek" to="la-belle-famille presqu-ile"/>
      <link from="crown-point" to="ticonderoga winooski"/>
      <link from="ganaraske" to="quinte toronto"/>
      <link from="ganneious" to="quinte"/>
      <link from="hudson-carry-north" to="ticonderoga"/>
      <link from="ile-aux-noix" to="winooski"/>
      <link from="ile-d-orleans" to="quebec riviere-ouelle"/>
      <link from="irondequoit" to="oswego tegynagerunte"/>
      <link from="mississauga" to="niagara toronto"/>
      <link from="niagara" to="tegynagerunte"/>
      <link from="niaoure-bay" to="oswego"/>
    </group>

    <group one-way="yes">
      <link type="landing" from="halifax" to="louisbourg"/>
      <link type="landing" from="louisbourg" to="baie-st-paul ile-d-orleans riviere-ouelle"/>
      <link type="canoe-route" from="pays-d-en-haut" to="french-creek niagara presqu-ile toronto"/>
    </group>
  </board>
</part>
