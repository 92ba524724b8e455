gobblenet_library(gobblenet_file SOURCES folder_lock.cpp ownership.cpp process_folder.cpp whole_file.cpp PUBLIC gobblenet_text)
