<?xml version="1.0"?>
<package format="3">
  <name>adaptive_nav</name>
  <version>0.1.0</version>
  <description>Map-free roaming for differential-drive robots that recover from damage by themselves</description>
  <maintainer email="maintainers@adaptive-nav.example">The adaptive_nav maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- Numba and pydantic 2 are not packaged for Ubuntu 24.04: see docs/install.md. -->
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-yaml</exec_depend>

  <test_depend>python3-hypothesis</test_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
