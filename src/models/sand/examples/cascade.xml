<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="sand">
  <title>Cascade</title>
  <author>Lifemesh</author>
  <description>Water leaves a tank, fills each basin in turn, and spills over its low side into the next.</description>
  <grid width="90" height="64" edges="finite"/>
  <cells>
    <cell x="3" y="1" width="22" height="18" state="water"/>
    <cell x="2" y="1" width="1" height="19" state="metal"/>
    <cell x="25" y="1" width="1" height="14" state="metal"/>
    <cell x="2" y="19" width="26" height="1" state="metal"/>
    <cell x="20" y="25" width="1" height="7" state="metal"/>
    <cell x="20" y="31" width="22" height="1" state="metal"/>
    <cell x="41" y="29" width="1" height="3" state="metal"/>
    <cell x="36" y="37" width="1" height="7" state="metal"/>
    <cell x="36" y="43" width="22" height="1" state="metal"/>
    <cell x="57" y="41" width="1" height="3" state="metal"/>
    <cell x="52" y="49" width="1" height="7" state="metal"/>
    <cell x="52" y="55" width="22" height="1" state="metal"/>
    <cell x="73" y="53" width="1" height="3" state="metal"/>
  </cells>
</simulation>
