gobblenet_library(gobblenet_access
  SOURCES gate.cpp rule.cpp rule_index.cpp time_text.cpp
  PUBLIC gobblenet_net Threads::Threads
  PRIVATE gobblenet_text)
