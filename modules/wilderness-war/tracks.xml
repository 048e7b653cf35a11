<?xml version="1.0" encoding="UTF-8"?>
<part>
  <track id="vp" name="VP (French lead)"/>
  <track id="year" least="1755" most="1800"/>
  <track id="season" values="early late"/>
  <track id="assemblies" name="Assemblies" values="reluctant supportive enthusiastic" start="supportive"/>

  <group minor="yes">
    <track id="phase" values="deal actions going-home raided-markers attrition victory-check"/>
    <track id="turn" name="Side on turn" values="french british"/>
    <track id="niagara" name="Last to hold Niagara" values="french british"/>
    <track id="ohio-forks" name="Last to hold Ohio Forks" values="french british"/>

    <track id="cherokees" values="neutral allied risen" section="Lasting events"/>

    <group values="no yes">
      <track id="sides-settled" name="Bidding is over"/>
      <track id="french-passed" name="French have passed"/>
      <track id="british-passed" name="British have passed"/>
      <track id="french-held" name="French brought a card into this season"/>
      <track id="british-held" name="British brought a card into this season"/>
      <track id="french-built" name="Last French card was construction"/>
      <track id="british-built" name="Last British card was construction"/>
    </group>

    <group values="no yes" section="Lasting events">
      <track id="french-regulars" name="French Regulars this season"/>
      <track id="british-regulars" name="British Regulars this season"/>
      <track id="french-blockhouses" name="French Blockhouses this year"/>
      <track id="british-blockhouses" name="British Blockhouses this year"/>
      <track id="squadrons" name="Louisbourg Squadrons this year"/>
      <track id="french-navy-lost" name="French naval movement ended"/>
      <track id="pitt" name="William Pitt"/>
      <track id="diplomatic-revolution" name="Diplomatic Revolution"/>
      <track id="quiberon" name="Quiberon Bay"/>
    </group>
  </group>
</part>
