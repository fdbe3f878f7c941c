import java.io.IOException;
import java.util.Arrays;

/** On a JDK: the threads of one test, watched until they end or their time does. */
final class RollworkThreads {
    private static final long STACK = 64L << 20;
    private static final int LOOK_EVERY = 20, GRACE = 200;
    private static final ThreadGroup THREADS = new ThreadGroup("solution") {
        @Override public void uncaughtException(Thread thread, Throwable error) {
            ClassLoader loader = thread.getContextClassLoader();
            if (loader instanceof RollworkLoader) ((RollworkLoader) loader).run.crash(error);
        }
    };

    private final RollworkRun run;
    private final RollworkLoader loader;

    RollworkThreads(RollworkRun run, RollworkLoader loader) {
        this.run = run;
        this.loader = loader;
    }

    void finish(long millis) throws IOException, InterruptedException {
        Thread main = new Thread(THREADS, run::start, "main", STACK);
        main.setContextClassLoader(loader);
        main.setDaemon(false);
        main.start();
        watch(System.nanoTime() + (millis + GRACE) * 1_000_000);
        run.isOver = true;
        for (Thread thread : threads()) {
            thread.interrupt();
            if (!run.isStuck) thread.join(GRACE);
            run.isStuck |= isRunning(thread);
        }
        run.collect();
    }

    /** As in a JVM of its own, the run lasts until its last thread that is no daemon ends. */
    private void watch(long deadline) throws InterruptedException {
        while (!run.isOver) {
            try {
                Thread busy = busiest();
                // One look can miss both a thread that is ending and the one that it has started.
                if (busy == null) busy = busiest();
                boolean isFlooding = run.floodsAFile();
                if (isFlooding || busy != null && System.nanoTime() > deadline) {
                    StackTraceElement[] frames = {};
                    if (busy != null) frames = busy.getStackTrace();
                    run.isStuck = busy != null;
                    run.end(isFlooding ? "output-limit" : "time-limit", "", frames);
                }
                if (busy == null) return;
                busy.join(LOOK_EVERY);
            } catch (OutOfMemoryError full) {
                RollworkRun.reserve = null;
            }
        }
    }

    private Thread busiest() {
        Thread busy = null;
        for (Thread thread : threads()) {
            if (!thread.isDaemon() && (busy == null || isRunning(thread))) busy = thread;
        }
        return busy;
    }

    private static boolean isRunning(Thread thread) {
        return thread.getState() == Thread.State.RUNNABLE;
    }

    private Thread[] threads() {
        Thread[] all = new Thread[THREADS.activeCount() + 16];
        return Arrays.stream(all, 0, THREADS.enumerate(all))
                .filter(thread -> thread.getContextClassLoader() == loader)
                .toArray(Thread[]::new);
    }
}
