<?xml version="1.0" encoding="utf-8"?>
<testsuite name="heat" tests="2" failures="1">
  <testcase classname="Flux" name="ConservesMass">
    <failure>wrong value in cell 12: got 0.98, expected 1.00</failure>
  </testcase>
  <testcase classname="Mesh" name="Refines"/>
</testsuite>
