var exclusive = new TaskFactory(new ConcurrentExclusiveSchedulerPair().ExclusiveScheduler);
int seatsSold = 0;

Task Sell(int seats, int latency) => exclusive.StartNew(async () =>
{
    int sold = seatsSold;
    await Task.Delay(latency); // the scheduler is free for others here
    seatsSold = sold + seats;
}).Unwrap();

await Task.WhenAll(Sell(2, 150), Sell(3, 300));
Console.WriteLine(seatsSold);
