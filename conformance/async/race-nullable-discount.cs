var order = new Order();
async Task Apply(decimal coupon, int ms) => order.Discount = (order.Discount ?? 0) + await Validate(coupon, ms);
await Task.WhenAll(Apply(5m, 20), Apply(2.5m, 200));
Console.WriteLine(order.Discount);
static async Task<decimal> Validate(decimal coupon, int ms) { await Task.Delay(ms); return coupon; }
class Order { public decimal? Discount { get; set => field = value > 50 ? 50 : value; } }
