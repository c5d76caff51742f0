<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="percolation">
  <title>At the threshold</title>
  <author>Lifemesh</author>
  <description>Water seeps down through the open cells. With 60% of them open, a winding path only just reaches the bottom.</description>
  <grid width="150" height="100" edges="finite" neighborhood="vonNeumann"/>
  <random seed="6">
    <state name="open" percent="60"/>
  </random>
  <cells>
    <cell x="0" y="0" width="150" height="1" state="filled"/>
  </cells>
</simulation>
