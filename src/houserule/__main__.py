from _houserule_start import main

if __name__ == "__main__":
    main()
