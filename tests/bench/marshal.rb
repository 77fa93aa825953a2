# What the commands are timed against on VX Ace: Ruby's own Marshal, with classes that do nothing.
#
#   marshal.rb classes PATH            prints the classes that a save or a Data folder needs
#   marshal.rb load CLASSES PATH       loads it
#   marshal.rb rewrite CLASSES IN OUT  loads a save, sets its gold and dumps it
#   marshal.rb grow GAME MAPS EVENTS   grows a copy of the sample game, and its first save

require "stringio"

module Dumped
  module Loader
    def _load(bytes) = allocate.tap { |object| object.bytes = bytes }
  end

  attr_accessor :bytes

  def _dump(_depth) = bytes
end

module User
  def marshal_dump = @value
  def marshal_load(value) = @value = value
end

KINDS = {
  "class" => -> { Class.new },
  "module" => -> { Module.new },
  "dumped" => -> { Class.new.include(Dumped).extend(Dumped::Loader) },
  "user" => -> { Class.new.include(User) }
}.freeze

# Marshal tells what it lacks only by failing.
COMPLAINTS = {
  %r{undefined class/module ([\w:]*\w)} => "class",
  /([\w:]+) does not refer to module/ => "module",
  /prepended class ([\w:]+) differs/ => "module",
  /class ([\w:]+) needs to have method ._load/ => "dumped",
  /instance of ([\w:]+) needs to have method .marshal_load/ => "user"
}.freeze

def define(name, kind)
  outer, _, last = name.rpartition("::")
  holder = outer.empty? ? Object : Object.const_get(outer)
  holder.send(:remove_const, last) if holder.const_defined?(last, false)
  holder.const_set(last, KINDS.fetch(kind).call)
end

def documents(path)
  bytes = StringIO.new(File.binread(path))
  [].tap { |found| found << Marshal.load(bytes) until bytes.eof? }
end

# The files that dbcheck reads. Others in a Data folder need not be Marshal.
def files(path)
  tables = "Actors,Animations,Armors,Classes,CommonEvents,Enemies,Items,Skills,States,System," \
           "Tilesets,Troops,Weapons,MapInfos,Map[0-9][0-9][0-9]"
  return [path] unless File.directory?(path)

  Dir.glob("{#{tables}}.rvdata2", base: path).map { |name| File.join(path, name) }
end

def write(path, documents)
  File.binwrite(path, documents.map { |document| Marshal.dump(document) }.join)
end

def learn_classes(paths, known = {})
  paths.each do |path|
    documents(path)
  rescue ArgumentError, TypeError => e
    pattern, kind = COMPLAINTS.find { |complaint, _| complaint.match?(e.message) }
    name = pattern && e.message[pattern, 1]
    abort "#{path}: #{e.message}" if name.nil? || known[name] == kind
    define(name, known[name] = kind)
    retry
  end
  known
end

# Repeats a hash's records under new ids.
def grow_hash(hash, count)
  records = hash.values.map { |record| Marshal.dump(record) }
  (hash.keys.max + 1..count).each do |id|
    hash[id] = Marshal.load(records[id % records.size])
    hash[id].instance_variable_set(:@id, id) if hash[id].instance_variable_defined?(:@id)
  end
end

def grow(game, map_count, event_count)
  learn_classes(Dir["#{game}/**/*.rvdata2"])
  maps = Dir["#{game}/Data/Map[0-9]*"].map { |path| documents(path).first }
  maps.each { |map| grow_hash(map.instance_variable_get(:@events), event_count) }
  (maps.size + 1..map_count).each do |id|
    write(format("%s/Data/Map%03d.rvdata2", game, id), [maps[id % maps.size]])
  end
  infos = documents("#{game}/Data/MapInfos.rvdata2")
  grow_hash(infos.first, map_count)
  write("#{game}/Data/MapInfos.rvdata2", infos)

  # A save holds its whole map, which is what makes real ones large.
  save = documents("#{game}/Save01.rvdata2")
  grow_hash(save.last[:map].instance_variable_get(:@events), 10 * event_count)
  write("#{game}/Save01.rvdata2", save)
end

action, *words = ARGV
File.foreach(words.shift) { |line| define(*line.split) } if %w[load rewrite].include?(action)
case action
when "classes"
  learn_classes(files(words[0])).each { |name, kind| puts "#{name} #{kind}" }
when "load"
  files(words[0]).each { |path| documents(path) }
when "rewrite"
  save = documents(words[0])
  save[1][:party].instance_variable_set(:@gold, 17)
  write(words[1], save)
when "grow"
  grow(words[0], Integer(words[1]), Integer(words[2]))
else
  abort "marshal.rb: no action #{action}"
end
