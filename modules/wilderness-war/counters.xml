<?xml version="1.0" encoding="UTF-8"?>
<!-- Leaders and units. A unit has the ratings of its type, in counter-types.xml, unless it gives its own. -->
<part>
  <group type="leader" owner="british">
    <piece id="amherst" name="Amherst" initiative="2" command="7" tactics="1" joins-pool="1759"/>
    <piece id="braddock" name="Braddock" initiative="2" command="7" tactics="0"/>
    <piece id="abercromby" name="Abercromby" initiative="3" command="7" tactics="0" short-name="Abercr."/>
    <piece id="loudoun" name="Loudoun" initiative="3" command="7" tactics="0"/>
    <piece id="wolfe" name="Wolfe" initiative="1" command="6" tactics="2" joins-pool="1759"/>
    <piece id="forbes" name="Forbes" initiative="1" command="6" tactics="0" joins-pool="1759"/>
    <piece id="shirley" name="Shirley" initiative="2" command="6" tactics="0"/>
    <piece id="murray" name="Murray" initiative="1" command="5" tactics="0"/>
    <piece id="monckton" name="Monckton" initiative="2" command="5" tactics="0"/>
    <piece id="webb" name="Webb" initiative="3" command="5" tactics="0"/>
    <piece id="bradstreet" name="Bradstreet" initiative="1" command="4" tactics="1" short-name="Bradstr."/>
    <piece id="dunbar" name="Dunbar" initiative="3" command="5" tactics="0"/>
    <piece id="johnson" name="Johnson" initiative="1" command="3" tactics="1"/>
  </group>

  <group type="leader" owner="french">
    <piece id="montcalm" name="Montcalm" initiative="1" command="6" tactics="2"/>
    <piece id="dieskau" name="Dieskau" initiative="2" command="6" tactics="0"/>
    <piece id="levis" name="Lévis" initiative="2" command="5" tactics="1"/>
    <piece id="vaudreuil" name="Vaudreuil" initiative="3" command="5" tactics="0"/>
    <piece id="drucour" name="Drucour" initiative="2" command="4" tactics="1"/>
    <piece id="rigaud" name="Rigaud" initiative="2" command="4" tactics="0"/>
    <piece id="villiers" name="Villiers" initiative="2" command="3" tactics="1"/>
    <piece id="bougainville" name="Bougainville" initiative="1" command="3" tactics="0" short-name="Bougain."/>
    <piece id="beaujeu" name="Beaujeu" initiative="1" command="2" tactics="1"/>
    <piece id="dumas" name="Dumas" initiative="1" command="2" tactics="1"/>
  </group>

  <group owner="british" pool="british-reserve">
    <group type="regular">
      <piece id="br-1st-royal" name="1st Royal"/>
      <piece id="br-15th" name="15th"/>
      <piece id="br-17th" name="17th"/>
      <piece id="br-22nd" name="22nd"/>
      <piece id="br-27th" name="27th"/>
      <piece id="br-28th" name="28th"/>
      <piece id="br-35th" name="35th"/>
      <piece id="br-40th" name="40th"/>
      <piece id="br-43rd" name="43rd"/>
      <piece id="br-44th" name="44th"/>
      <piece id="br-45th" name="45th"/>
      <piece id="br-46th" name="46th"/>
      <piece id="br-47th" name="47th"/>
      <piece id="br-48th" name="48th"/>
      <piece id="br-55th" name="55th"/>
      <piece id="br-58th" name="58th"/>
      <piece id="br-90th" name="90th"/>
    </group>
    <group type="royal-american">
      <piece id="br-1-60th" name="1/60th"/>
      <piece id="br-2-60th" name="2/60th"/>
      <piece id="br-3-60th" name="3/60th"/>
      <piece id="br-4-60th" name="4/60th"/>
    </group>
    <group type="highland">
      <piece id="br-1-42nd" name="1/42nd"/>
      <piece id="br-2-42nd" name="2/42nd"/>
      <piece id="br-77th-a" name="77th (a)"/>
      <piece id="br-77th-b" name="77th (b)"/>
      <piece id="br-78th-a" name="78th (a)"/>
      <piece id="br-78th-b" name="78th (b)"/>
    </group>
    <group type="light-infantry">
      <piece id="br-1-95th" name="1/95th"/>
      <piece id="br-2-95th" name="2/95th"/>
      <piece id="br-85th-ryl-vol" name="85th Ryl. Vol."/>
      <piece id="br-gages-80th" name="Gage's 80th"/>
      <piece id="br-howes" name="Howe's"/>
      <piece id="br-scotts" name="Scott's"/>
    </group>
    <group type="northern-provincial">
      <piece id="br-connecticut-1" name="Connecticut"/>
      <piece id="br-connecticut-2" name="Connecticut"/>
      <piece id="br-connecticut-3" name="Connecticut"/>
      <piece id="br-massachusetts-1" name="Massachusetts"/>
      <piece id="br-massachusetts-2" name="Massachusetts"/>
      <piece id="br-massachusetts-3" name="Massachusetts"/>
      <piece id="br-massachusetts-4" name="Massachusetts"/>
      <piece id="br-massachusetts-5" name="Massachusetts"/>
      <piece id="br-massachusetts-6" name="Massachusetts"/>
      <piece id="br-new-hampshire" name="New Hampshire"/>
      <piece id="br-new-jersey-1" name="New Jersey"/>
      <piece id="br-new-jersey-2" name="New Jersey"/>
      <piece id="br-new-york-1" name="New York"/>
      <piece id="br-new-york-2" name="New York"/>
      <piece id="br-new-york-3" name="New York"/>
      <piece id="br-new-york-4" name="New York"/>
      <piece id="br-new-york-5" name="New York"/>
      <piece id="br-rhode-island" name="Rhode Island"/>
    </group>
    <group type="southern-provincial">
      <piece id="br-maryland" name="Maryland"/>
      <piece id="br-pennsylvania-1" name="Pennsylvania"/>
      <piece id="br-pennsylvania-2" name="Pennsylvania"/>
      <piece id="br-pennsylvania-3" name="Pennsylvania"/>
      <piece id="br-virginia-1" name="Virginia"/>
      <piece id="br-virginia-2" name="Virginia"/>
    </group>
    <group type="ranger">
      <piece id="br-armstrong" name="Armstrong"/>
      <piece id="br-goreham" name="Goreham"/>
      <piece id="br-rogers" name="Rogers"/>
    </group>
    <group type="cherokee">
      <piece id="br-cherokee-1" name="Cherokee"/>
      <piece id="br-cherokee-2" name="Cherokee"/>
    </group>
    <group type="mohawk" needs-leader="johnson">
      <piece id="br-mohawk-1" name="Mohawk" settlement="canajoharie"/>
      <piece id="br-mohawk-2" name="Mohawk" settlement="canajoharie"/>
    </group>
    <group type="iroquois" needs-leader="johnson">
      <piece id="br-cayuga" name="Cayuga" settlement="cayuga"/>
      <piece id="br-oneida" name="Oneida" settlement="oneida-castle"/>
      <piece id="br-onondaga" name="Onondaga" settlement="onondaga"/>
      <piece id="br-seneca" name="Seneca" settlement="karaghiyadirha"/>
      <piece id="br-tuscarora" name="Tuscarora" settlement="shawiangto"/>
    </group>
    <group type="militia">
      <piece id="br-colonial-militia-1" name="Colonial Militia"/>
      <piece id="br-colonial-militia-2" name="Colonial Militia"/>
      <piece id="br-colonial-militia-3" name="Colonial Militia"/>
      <piece id="br-colonial-militia-4" name="Colonial Militia"/>
    </group>
  </group>

  <group owner="french" pool="french-reserve">
    <group type="regular">
      <piece id="fr-2-berry" name="2/Berry"/>
      <piece id="fr-3-berry" name="3/Berry"/>
      <piece id="fr-artois" name="Artois"/>
      <piece id="fr-bourgogne" name="Bourgogne"/>
      <piece id="fr-bearn" name="Béarn"/>
      <piece id="fr-cambis" name="Cambis"/>
      <piece id="fr-guyenne" name="Guyenne"/>
      <piece id="fr-la-reine" name="La Reine"/>
      <piece id="fr-la-sarre" name="La Sarre"/>
      <piece id="fr-languedoc" name="Languedoc"/>
      <piece id="fr-marine-1" name="Marine"/>
      <piece id="fr-marine-2" name="Marine"/>
      <piece id="fr-royal-roussillon" name="Royal Roussillon"/>
      <piece id="fr-v-etrangers" name="V. Étrangers"/>
    </group>
    <group type="marine-detachment">
      <piece id="fr-marine-detachment-1" name="Marine Detachment"/>
      <piece id="fr-marine-detachment-2" name="Marine Detachment"/>
      <piece id="fr-marine-detachment-3" name="Marine Detachment"/>
      <piece id="fr-marine-detachment-4" name="Marine Detachment"/>
      <piece id="fr-marine-detachment-5" name="Marine Detachment"/>
      <piece id="fr-marine-detachment-6" name="Marine Detachment"/>
      <piece id="fr-marine-detachment-7" name="Marine Detachment"/>
    </group>
    <group type="coureurs">
      <piece id="fr-boishebert-acadian" name="Boishébert Acadian"/>
      <piece id="fr-joncaire" name="Joncaire"/>
      <piece id="fr-langlade" name="Langlade"/>
      <piece id="fr-ligneris" name="Ligneris"/>
      <piece id="fr-lery" name="Léry"/>
      <piece id="fr-marin" name="Marin"/>
      <piece id="fr-periere" name="Perière"/>
      <piece id="fr-repentigny" name="Repentigny"/>
    </group>
    <group type="far-indian">
      <piece id="fr-huron" name="Huron" settlement="pays-d-en-haut"/>
      <piece id="fr-ojibwa" name="Ojibwa" settlement="pays-d-en-haut"/>
      <piece id="fr-ottawa" name="Ottawa" settlement="pays-d-en-haut"/>
      <piece id="fr-potawatomi" name="Potawatomi" settlement="pays-d-en-haut"/>
    </group>
    <group type="northern-indian">
      <piece id="fr-abenaki-1" name="Abenaki" settlement="st-francois"/>
      <piece id="fr-abenaki-2" name="Abenaki" settlement="st-francois"/>
      <piece id="fr-algonquin-1" name="Algonquin" settlement="lac-des-deux-montagnes"/>
      <piece id="fr-algonquin-2" name="Algonquin" settlement="lac-des-deux-montagnes"/>
      <piece id="fr-caughnawaga-1" name="Caughnawaga" settlement="kahnawake"/>
      <piece id="fr-caughnawaga-2" name="Caughnawaga" settlement="kahnawake"/>
      <piece id="fr-mississauga" name="Mississauga" settlement="mississauga"/>
    </group>
    <group type="western-indian">
      <piece id="fr-delaware-1" name="Delaware" settlement="kittaning"/>
      <piece id="fr-delaware-2" name="Delaware" settlement="kittaning"/>
      <piece id="fr-mingo-1" name="Mingo" settlement="mingo-town"/>
      <piece id="fr-mingo-2" name="Mingo" settlement="mingo-town"/>
      <piece id="fr-shawnee-1" name="Shawnee" settlement="logstown"/>
      <piece id="fr-shawnee-2" name="Shawnee" settlement="logstown"/>
    </group>
    <group type="iroquois">
      <piece id="fr-cayuga" name="Cayuga" settlement="cayuga"/>
      <piece id="fr-oneida" name="Oneida" settlement="oneida-castle"/>
      <piece id="fr-onondaga" name="Onondaga" settlement="onondaga"/>
      <piece id="fr-seneca" name="Seneca" settlement="karaghiyadirha"/>
      <piece id="fr-tuscarora" name="Tuscarora" settlement="shawiangto"/>
    </group>
    <group type="militia">
      <piece id="fr-canadian-militia-1" name="Canadian Militia"/>
      <piece id="fr-canadian-militia-2" name="Canadian Militia"/>
      <piece id="fr-canadian-militia-3" name="Canadian Militia"/>
      <piece id="fr-canadian-militia-4" name="Canadian Militia"/>
    </group>
  </group>
</part>
