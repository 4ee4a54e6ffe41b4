module Kernel
  def pretty_inspect = "#{__pretty(0, 0)}\n"
end

class PP
  def self.method_missing(name, *) = __unsupported("`PP.#{name}`")
end
