<?xml version="1.0" encoding="UTF-8"?>
<!-- Licence: CC BY 4.0 -->
<PcGts xmlns="http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15" pcGtsId="register-7">
  <Metadata externalRef="MS 7">
    <Creator>Parish project</Creator>
    <Created>2020-01-01T00:00:00</Created>
    <LastChange>2020-01-02T00:00:00</LastChange>
    <Comments>Water damage</Comments>
  </Metadata>
  <Page imageFilename="scan.png" imageWidth="1100" imageHeight="428" primaryLanguage="English">
    <Border><Coords points="5,5 1095,5 1095,423 5,423"/></Border>
    <ReadingOrder><OrderedGroup id="order" caption="By the clerk">
      <RegionRefIndexed index="0" regionRef="head"/>
      <RegionRefIndexed index="1" regionRef="table"/>
      <RegionRefIndexed index="2" regionRef="note"/>
    </OrderedGroup></ReadingOrder>
    <TextRegion id="note" type="marginalia">
      <Coords points="60,260 600,255 600,320 60,320"/>
      <TextLine id="d" primaryLanguage="Latin">
        <Coords points="70,266 500,266 500,308 70,308"/><Baseline points="70,296 500,296"/>
        <TextEquiv index="1"><Unicode>vide infra</Unicode></TextEquiv>
        <TextEquiv index="2"><Unicode>vide intra</Unicode></TextEquiv>
      </TextLine>
    </TextRegion>
    <TextRegion id="head" type="heading">
      <Coords points="60,70 900,70 900,128 60,128"/>
      <TextLine id="a" custom="person {offset:0; length:8;role:bride;} unclear {offset:4; length:7;} place {offset:12; length:4;}">
        <Coords points="70,80 500,80 500,122 70,122"/><Baseline points="70,110 500,110"/>
        <TextEquiv><Unicode>Ann Hale of York</Unicode></TextEquiv>
      </TextLine>
    </TextRegion>
    <TableRegion id="table" rows="2" columns="2">
      <Coords points="60,135 1000,135 1000,250 60,250"/>
      <TextRegion id="wide">
        <Coords points="60,135 1000,135 1000,190 60,190"/>
        <Roles><TableCellRole rowIndex="0" columnIndex="0" colSpan="2"/></Roles>
        <TextLine id="b" custom="abbrev {offset:0; length:4;expansion:baptised;}">
          <Coords points="70,142 500,142 500,184 70,184"/><Baseline points="70,172 500,172"/>
          <TextEquiv><Unicode>bapt in May</Unicode></TextEquiv>
        </TextLine>
      </TextRegion>
      <TextRegion id="left">
        <Coords points="60,192 520,192 520,250 60,250"/>
        <Roles><TableCellRole rowIndex="1" columnIndex="0"/></Roles>
        <TextLine id="c">
          <Coords points="70,204 500,204 500,246 70,246"/><Baseline points="70,234 500,234"/>
          <TextEquiv><Unicode>two shillings</Unicode></TextEquiv>
        </TextLine>
      </TextRegion>
      <TextRegion id="empty">
        <Coords points="522,192 1000,192 1000,250 522,250"/>
        <Roles><TableCellRole rowIndex="1" columnIndex="1"/></Roles>
      </TextRegion>
    </TableRegion>
    <GraphicRegion id="seal" type="stamp"><Coords points="800,300 900,300 900,400 800,400"/></GraphicRegion>
  </Page>
</PcGts>
