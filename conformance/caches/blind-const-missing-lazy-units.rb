module Units
  FACTORS = { "KILO" => 10**3, "MEGA" => 10**6, "GIGA" => 10**9, "YOTTA" => 10**24 }

  def self.const_missing(name)
    factor = FACTORS[name.to_s] or return super
    puts "defining #{name}"
    const_set(name, factor)
  end
end

3.times { |i| puts Units::KILO * i + Units::MEGA }
puts Units::YOTTA.bit_length, Units::YOTTA.to_f
p Units.constants.sort
begin
  Units::MILLI
rescue NameError => e
  puts e.message
end
p Units.const_defined?(:GIGA), defined?(Units::KILO)
