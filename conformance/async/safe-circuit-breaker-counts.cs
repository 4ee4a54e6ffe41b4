var breaker = new Breaker();
await Task.WhenAll(breaker.CallAsync(100), breaker.CallAsync(250));
await breaker.CallAsync(10);

class Breaker
{
    private enum State { Closed, Open }

    private State _state;
    private int _failures;

    public async Task CallAsync(int latency)
    {
        if (_state == State.Open)
        {
            Console.WriteLine("rejected");
            return;
        }
        try
        {
            await Task.Delay(latency);
            throw new TimeoutException();
        }
        catch (TimeoutException)
        {
            if (++_failures >= 2) _state = State.Open;
            Console.WriteLine($"failure {_failures}, {_state}");
        }
    }
}
