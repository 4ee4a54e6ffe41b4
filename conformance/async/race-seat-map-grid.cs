var cinema = new Cinema();
Console.WriteLine(string.Join(", ", await Task.WhenAll(cinema.BookAsync("ann", 100), cinema.BookAsync("bob", 250))));
Console.WriteLine(cinema.Seats[0, 0]);

class Cinema
{
    public string?[,] Seats { get; } = new string?[2, 2];

    public async Task<string> BookAsync(string guest, int latency)
    {
        for (int row = 0; row < 2; row++)
            for (int seat = 0; seat < 2; seat++)
            {
                if (Seats[row, seat] is not null) continue;
                await Task.Delay(latency); // take the payment
                Seats[row, seat] = guest;
                return $"{guest} has {row}/{seat}";
            }
        return "sold out";
    }
}
