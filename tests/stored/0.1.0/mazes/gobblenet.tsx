<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="gobblenet" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <image source="gobblenet.png" width="256" height="64"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="dot"/>
 <tile id="2" type="energizer"/>
 <tile id="3" type="door"/>
 <tile id="4" type="house"/>
 <tile id="5" type="tunnel"/>
 <tile id="6" type="slow"/>
 <tile id="7" type="portal"/>
 <tile id="8" type="one-way up"/>
 <tile id="9" type="one-way left"/>
 <tile id="10" type="one-way down"/>
 <tile id="11" type="one-way right"/>
 <tile id="12" type="runner"/>
 <tile id="13" type="ghost"/>
 <tile id="14" type="fruit"/>
</tileset>
