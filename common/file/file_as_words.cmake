# file_as_words(FILE VARIABLE): the file as a C++ list of little-endian 64-bit words, which compile eight times as fast
# as bytes.
function(file_as_words file variable)
  file(READ ${file} hex HEX)
  file(SIZE ${file} size)
  string(REPEAT "(..)" 8 word)
  string(APPEND hex "0000000000000000")
  math(EXPR digits "(${size} + 7) / 8 * 16")
  string(SUBSTRING ${hex} 0 ${digits} hex)
  string(REGEX REPLACE ${word} "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words ${hex})
  set(${variable} "${words}" PARENT_SCOPE)
endfunction()
