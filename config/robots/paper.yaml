# The robot of L. Pitonakova's "Adaptive Navigation Robot Controller", at 1 mm a pixel.
# Metres and seconds; x is forward, y is left, angles run anticlockwise.
format: 1
diameter: 0.062
track: 0.031830988618379 # 0.1 / pi: one wheel at full speed turns it at pi rad/s
top_speed: 0.1

proximity:
  rate: 50
  noise: 0.1
  reach: 0.031
  radius: 0.0125
  field_of_view_deg: 90
  sensors: # numbered from 0, clockwise, 18 mm from the centre
    - {x: 0.018, y: 0, yaw_deg: 0}
    - {x: 0.012727922, y: -0.012727922, yaw_deg: -45}
    - {x: 0, y: -0.018, yaw_deg: -90}
    - {x: -0.012727922, y: -0.012727922, yaw_deg: -135}
    - {x: -0.018, y: 0, yaw_deg: 180}
    - {x: -0.012727922, y: 0.012727922, yaw_deg: 135}
    - {x: 0, y: 0.018, yaw_deg: 90}
    - {x: 0.012727922, y: 0.012727922, yaw_deg: 45}

flow:
  window: 2
  full_scale: 0.7
  noise: 0.1
