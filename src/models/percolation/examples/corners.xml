<?xml version="1.0" encoding="UTF-8"?>
<simulation version="1" type="percolation">
  <title>Through the corners</title>
  <author>Lifemesh</author>
  <description>When water also passes between cells that touch at a corner, far fewer need be open: the threshold falls from 59% to 41%.</description>
  <grid width="120" height="80" edges="finite" neighborhood="moore"/>
  <colors>
    <color state="open" shape="circle"/>
    <color state="filled" shape="circle"/>
  </colors>
  <random seed="3">
    <state name="open" count="4130"/>
  </random>
  <cells>
    <cell x="0" y="0" width="120" height="1" state="filled"/>
  </cells>
</simulation>
