import { IconCloud, IconCloudRain, IconSun } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { createToolHelper } from 'toolcards';
import { z } from 'zod';
import { api, type Forecast, type Sky } from './api';
import './weather.css';

const tool = createToolHelper();

export const getWeather = tool({
  name: 'get_weather',
  displayName: 'Get weather',
  description: 'Gives the weather now and for five days.',
  icon: IconCloud,
  iconColor: '#0ea5e9',
  parameters: z.object({ city: z.string() }),
  execute: ({ city }) => api.getForecast(city),
  // Running, failed and every other status keep the default card.
  render: ({ status, args, result }) =>
    status === 'completed' && <WeatherCard city={args.city} forecast={result} />,
});

const ICONS = { sun: IconSun, cloud: IconCloud, rain: IconCloudRain };

function SkyIcon({ sky, size }: { sky: Sky; size: number }): ReactElement {
  const Icon = ICONS[sky];
  return <Icon role="img" aria-label={sky} data-sky={sky} size={size} stroke={1.5} />;
}

function WeatherCard({ city, forecast }: { city: string; forecast: Forecast }): ReactElement {
  return (
    <div className="weather" role="group" aria-label={'Weather in ' + city}>
      <div className="weather-now">
        <div>
          <div className="weather-city">{city}</div>
          <div className="weather-degrees">{forecast.celsius}°</div>
          <div>{forecast.outlook}</div>
        </div>
        <SkyIcon sky={forecast.sky} size={84} />
      </div>
      <ol className="weather-days">
        {forecast.days.map(({ day, sky, high, low }) => (
          <li key={day}>
            {day}
            <SkyIcon sky={sky} size={24} />
            <span>
              <b>{high}°</b> {low}°
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
