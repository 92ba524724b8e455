gobblenet_library(gobblenet_file SOURCES whole_file.cpp)
